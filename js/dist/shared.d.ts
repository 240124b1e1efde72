export * from "./shared.cjs";
