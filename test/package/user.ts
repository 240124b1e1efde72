// A user's program. It must compile, and each line under an expected error must not.
import type * as isobloom from "isobloom";
import { Filter, FilterError, type FilterErrorCode, type FilterOptions, plan } from "isobloom";
import { type HostedFilter, load, open } from "isobloom/lite";
import { openFilter, readFilter, writeFilter } from "isobloom/node";
import { type RedisClient, RedisFilter } from "isobloom/redis";
import { SharedFilter } from "isobloom/shared";

export async function use(response: Response, signal: AbortSignal): Promise<Filter> {
  const options: FilterOptions = { capacity: 1000, kind: "counting", seed: 1n };
  const filter = new Filter(options);
  const answers: boolean[] = [filter.add("a"), filter.has(1n), filter.has(new Uint8Array(2))];
  const sizes: number[] = [plan(options).bits, filter.addAll(new Set(["a"])), answers.length];
  filter.merge(Filter.from(sizes)).hasEach(new BigInt64Array(2));
  await Filter.loadStream(new Blob([filter.dump()]));
  await Filter.loadStream(new Response(filter.dumpStream({ format: "raw" })));
  await writeFilter("a.ibf", filter, { signal, onProgress: (done, total) => done / (total ?? 1) });
  await Filter.loadStream(response).catch((error): FilterErrorCode | false => {
    return error instanceof FilterError && error.code;
  });
  filter[Symbol.dispose]();
  const seen = new Filter({ kind: "growing", window: 1000, clock: () => 0 });
  seen.addEach(["a"]);
  await Filter.fromStream(response, { kind: "static", column: "email", ignoreCase: true });

  // @ts-expect-error: a misspelt option
  new Filter({ capacty: 1 });
  new Filter();
  new Filter({ errorRate: 0.001 });
  // @ts-expect-error: no size
  new Filter({ kind: "classic" });
  // @ts-expect-error: two sizes
  new Filter({ capacity: 1, bits: 64, hashes: 1 });
  // @ts-expect-error: no such kind
  new Filter({ capacity: 1, kind: "cuckoo" });
  // @ts-expect-error: not a key
  filter.has(null);
  // @ts-expect-error: one key is not a list
  filter.addAll("abc");
  // @ts-expect-error: read-only
  filter.bits = 1;
  // @ts-expect-error: it may be unknown
  filter.capacity.toFixed();
  // @ts-expect-error: not a filter
  await writeFilter("a.ibf", {});

  return readFilter(new URL("file:///a.ibf"));
}

export async function ask(bytes: ArrayBuffer, signal: AbortSignal): Promise<boolean[]> {
  const hosted: HostedFilter = await open(new URL("https://example.com/a.ibf"), { fetch, signal });
  const file = await openFilter("a.ibf");
  // @ts-expect-error: it only asks
  load(bytes).add("a");
  return [load(bytes).has("a"), await hosted.has(1n), file.hasEach(["a"])[0] === 1];
}

export async function share(client: RedisClient, filter: Filter): Promise<Filter> {
  const shared = await RedisFilter.create(client, "seen", { capacity: 1000 });
  // @ts-expect-error: it is made by `create` or `open`
  new RedisFilter();
  await RedisFilter.publish(client, "seen", async () => filter);
  await RedisFilter.open(client, "seen", { keyType: "text" });
  const { buffer } = new SharedFilter({ capacity: 1000 }).merge(filter);
  return (await shared.merge(SharedFilter.open(buffer).snapshot())).snapshot();
}

/** This compiles only while these are all of the package's values. */
export const names: Record<keyof typeof isobloom, unknown> = { Filter, FilterError, plan };
