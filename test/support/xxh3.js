// XXH3 from xxHash itself, with none of isobloom's code in between.
import { execFileSync } from "node:child_process";
import { inProject } from "./paths.js";

/** For each string or run of bytes: { checksum, low, high }. */
export function xxh3(inputs, seed = 0n) {
  const sized = inputs.flatMap((input) => {
    const size = Buffer.alloc(4);
    size.writeUInt32LE(Buffer.byteLength(input));
    return [size, Buffer.from(input)];
  });
  const options = { input: Buffer.concat(sized), encoding: "utf8", maxBuffer: 1 << 28 };
  const lines = execFileSync(inProject("build/test/xxh3"), [`${seed}`], options).split("\n");
  return lines.slice(0, -1).map((line) => {
    const [checksum, low, high] = line.split(" ").map(BigInt);
    return { checksum, low, high };
  });
}

/** The 8 bytes that a file holds as the checksum of these. */
export function checksumOf(bytes) {
  const checksum = Buffer.alloc(8);
  checksum.writeBigUInt64LE(xxh3([bytes])[0].checksum);
  return checksum;
}
