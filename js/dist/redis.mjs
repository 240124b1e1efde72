export { RedisFilter } from "./redis.cjs";
