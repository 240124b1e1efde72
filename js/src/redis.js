export { RedisFilter } from "./redis/filter.js";
