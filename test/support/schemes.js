// What docs/ says of the schemes of classic and counting filters.

/** With fewer than 2^32 bits. */
export const NARROW = ["murmur3", "jennifer", "libbloom", "guava-32", "bloom-filters"];

export const FOREIGN_SCHEMES = [
  ...NARROW,
  ...["xxh128", "xxh64", "xxh32", "xxh3"].map((hash) => `meziantou-${hash}`),
  ...["guava", "spark-v1", "spark-v2", "bits-and-blooms", "dcso", "bloomfilter"],
];

export const SEEDED = ["xxh128", "parquet", "xxh3", "spark-v2", "bloom-filters"];

/** For the schemes whose number of bits is a multiple of something. */
export const MULTIPLES = {
  parquet: 256,
  xxh3: 256,
  guava: 64,
  "guava-32": 64,
  "spark-v1": 64,
  "spark-v2": 64,
  bloomfilter: 32,
};
