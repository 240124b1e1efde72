// js/src/redis/filter.js
import { Buffer as Buffer6 } from "node:buffer";
import { filterOf, integerFrom, MAKING, readOptions, storeOf } from "./internal.js";

// js/src/redis/create.js
import { FilterError as FilterError4 } from "./internal.js";

// js/src/redis/cutting.js
import { readShape as readShape2 } from "./internal.js";

// js/src/redis/header.js
import { Buffer } from "node:buffer";

// js/dist/layout.js
var HEADER_FIELDS = { added: [32, "Q"] }, TALLY_FIELDS = { setBits: [0, "Q"] };

// js/src/redis/header.js
import {
  allocate,
  anyArena,
  FilterError,
  planHeader,
  readShape,
  readStruct,
  writeOptions,
  writeStruct
} from "./internal.js";
var FORMAT_HEAD_BYTES = 64;
function checkKind(header) {
  if (header.arena.core.isBitArray(header.address)) return;
  let refusal = `a filter in Redis cannot be of the kind "${readShape(header).kind}"`;
  throw new FilterError("UNSUPPORTED", `${refusal}: use classic or blocked`, { option: "kind" });
}
function keep(header) {
  checkKind(header);
  let copy = allocate(64);
  return copy.arena.copyIn(copy.address, header, 64), copy;
}
function headerFromOptions(options) {
  return checkKind(planHeader({ kind: options.kind, capacity: 1 })), keep(planHeader(options, "planEmpty"));
}
function encodeHeader(header) {
  checkKind(header);
  let { arena, address } = header;
  return Buffer.from(arena.at(228544, arena.core.writeHead(address, 228544))).toString("hex");
}
function decodeHeader(hex) {
  let arena = anyArena(), options = writeOptions(arena, { format: "isobloom", maxBytes: Number.MAX_SAFE_INTEGER });
  return arena.check(arena.core.startDecoder(638736, options, -1)), arena.input.set(Buffer.from(hex, "hex")), arena.core.feedDecoder(638736, 228544, FORMAT_HEAD_BYTES, 0), arena.check(arena.core.stepDecoder(638736)), keep({ arena, address: 638736 });
}
function checkCombinable({ arena, address }, other) {
  arena.check(arena.core.checkCombinable(address, arena.copyHeader(other)));
}
function addedOf({ arena, address }) {
  return Math.min(readStruct(arena, address, HEADER_FIELDS).added, 9007199254740992);
}
function withAdded(header, added) {
  let { arena } = header;
  return arena.copyHeader(header), writeStruct(arena, 201344, HEADER_FIELDS, { added: Math.min(added, 9007199254740992) }), { arena, address: 201344 };
}

// js/src/redis/cutting.js
var countStripes = (header, stripeBytes) => Math.ceil(readShape2(header).byteLength / stripeBytes);
function stripeSizes({ header, segments, segmentBytes }) {
  let { byteLength } = readShape2(decodeHeader(header));
  return Array.from(
    { length: segments },
    (_, index) => Math.min(segmentBytes, byteLength - index * segmentBytes)
  );
}
function* piecesOf({ segmentBytes }, index, end, pieceBytes) {
  for (let start = 0; start < end; start += pieceBytes)
    yield {
      index,
      start,
      size: Math.min(pieceBytes, end - start),
      offset: index * segmentBytes + start
    };
}

// js/src/redis/errors.js
import { FilterError as FilterError2 } from "./internal.js";
function hasCode(error, ...codes) {
  return error instanceof FilterError2 && codes.includes(error.code);
}
function damage(finding, cause) {
  let message = `${finding}. Publish the filter again, or remove it with RedisFilter.delete`;
  return new FilterError2("CORRUPT", message, cause ? { cause } : void 0);
}
function noSuchFilter(key, finding) {
  let message = `there is no such filter: the Redis key ${key} ${finding}`;
  return new FilterError2("NOT_A_FILTER", message);
}
function brokenOff(finding) {
  return new FilterError2("MODIFIED", `the filter was not published: ${finding}`);
}
function unexpectedReply(key) {
  let message = `the reply about the Redis key ${key} has an unexpected type or length`;
  return new FilterError2("UNSUPPORTED", `${message}: a client or a proxy may have changed it`);
}
function translate(cause, key) {
  if (/\bOOM command not allowed/.test(cause?.message))
    return new FilterError2("OUT_OF_MEMORY", `Redis has reached its maxmemory at ${key}`, { cause });
  if (/\bstring exceeds maximum allowed size/.test(cause?.message)) {
    let message = `Redis refuses a string as long as ${key}: set proto-max-bulk-len to 4mb or more`;
    return new FilterError2("TOO_LARGE", message, { cause });
  }
  return /\bWRONGTYPE\b/.test(cause?.message) ? damage(`the Redis key ${key} is no longer a string`, cause) : cause;
}

// js/src/redis/job.js
import { setTimeout as sleep } from "node:timers/promises";

// js/src/redis/record.js
import { randomBytes } from "node:crypto";
import { FilterError as FilterError3 } from "./internal.js";

// js/src/redis/marker.js
var flagged = (flag, marker) => flag + marker.slice(1), markerOf = ({ id, stamps }, index) => id + stamps[index], stampOf = (marker) => `${marker}`.slice(16);

// js/src/redis/record.js
var LAYOUT = 2, FORMAT_BLOCK_BYTES = 32, STRIPE_BYTES = 2 ** 22 - 128, UNKNOWN_STRIPES = Math.ceil(2 ** 34 / STRIPE_BYTES), BANKS = ["", "b"], bankOf = (record) => record.bank ?? "", spareBankOf = (record) => record.bank ? "" : "b", newId = () => randomBytes(16 / 2).toString("hex");
function creatingRecord(header) {
  return {
    layout: 1,
    state: "creating",
    id: newId(),
    segments: countStripes(header, STRIPE_BYTES),
    segmentBytes: STRIPE_BYTES,
    header: encodeHeader(header)
  };
}
function deletingRecord(record) {
  let { id = newId(), segments = UNKNOWN_STRIPES, layout = 1, job } = record ?? {}, reach = job && { layout: LAYOUT, segments: Math.max(segments, job.segments) };
  return { layout, state: "deleting", id, segments, ...reach };
}
function vacantRecord(bank, segments) {
  return { layout: LAYOUT, state: "vacant", id: newId(), segments, bank };
}
var isHex = (value, length) => typeof value == "string" && value.length === length && /^[\da-f]*$/.test(value);
function hasSoundBase({ layout, id, segments, bank = "", expires = 0, job }) {
  return (layout === 1 || layout === LAYOUT) && isHex(id, 16) && BANKS.includes(bank) && [segments, expires, ...job ? [job.beat, job.segments] : []].every(Number.isSafeInteger);
}
function isSound(fields) {
  let { state, segments, segmentBytes, header, stamps } = fields;
  if (!hasSoundBase(fields)) return !1;
  if (state === "deleting" || state === "vacant") return !0;
  let isShaped = isHex(header, 2 * FORMAT_HEAD_BYTES) && Number.isSafeInteger(segmentBytes) && segmentBytes % FORMAT_BLOCK_BYTES === 0 && segmentBytes > 0 && segments === countStripes(decodeHeader(header), segmentBytes);
  return !isShaped || state === "creating" ? isShaped : state === "ready" && Array.isArray(stamps) && stamps.length === segments && stamps.every((stamp) => isHex(stamp, 16));
}
function examineRecord(stored, key) {
  let fields;
  try {
    if (fields = JSON.parse(stored.toString()), isSound(fields)) return { record: fields };
  } catch (cause) {
    return { cause };
  }
  if (fields.layout > LAYOUT) {
    let message = `the Redis key ${key} has layout ${fields.layout}: a newer isobloom is needed`;
    throw new FilterError3("UNSUPPORTED", message);
  }
  return {};
}
function parseRecord(stored, key) {
  if (stored.length === 0) return;
  let { record, cause } = examineRecord(stored, key);
  if (record) return record;
  throw cause instanceof FilterError3 && !hasCode(cause, "CORRUPT", "NOT_A_FILTER") ? cause : damage(`the Redis key ${key} holds no sound record of a filter`, cause);
}

// js/src/redis/pipeline.js
async function pipeline(items, width, start, take) {
  let jobs = [];
  async function finishOldest() {
    let [{ item, result }] = jobs.splice(0, 1), value = await result;
    take?.(value, item);
  }
  try {
    for (let item of items) {
      let result = start(item);
      result.catch(() => {
      }), jobs.push({ item, result }) === width && await finishOldest();
    }
    for (; jobs.length > 0; ) await finishOldest();
  } finally {
    await Promise.allSettled(jobs.map(({ result }) => result));
  }
}

// js/src/redis/scripts.js
var COUNT_BYTES = 8, TRAILER_BYTES = COUNT_BYTES + 32, SKEW_MS = 5e3, reading = (text) => ({ text, writes: !1 }), writing = (text) => ({ text, writes: !0 }), GUARD = `local key, size = KEYS[1], ARGV[1]
if redis.call('GETRANGE', key, size + ${COUNT_BYTES}, -1) ~= ARGV[2] then return end`, OPERATIONS = "unpack({struct.unpack(('s'):rep(ARGV[4]), ARGV[3])}, 1, ARGV[4])", GET_BITS = reading(`${GUARD}
return string.char(unpack(redis.call('BITFIELD_RO', key, ${OPERATIONS})))`), SET_BITS = writing(`${GUARD}
local old = redis.call('BITFIELD', key, 'OVERFLOW', 'SAT', 'INCRBY', 'i64', size * 8, ARGV[5],
  ${OPERATIONS})
return string.char(unpack(old, 2))`), READ = reading(`${GUARD}
return redis.call('GETRANGE', key, ARGV[3], ARGV[4])`), COUNT_BITS = reading(`${GUARD}
return tostring(redis.call('BITCOUNT', key, 0, size - 1))`), OR_BYTES = writing(`${GUARD}
local start, new = ARGV[3], ARGV[4]
local old = redis.call('GETRANGE', key, start, start + #new - 1)
if old == new then return '' end
if redis.call('BITPOS', key, 1, start, start + #new - 1) >= 0 then
  local parts = {}
  for at = 1, #new, 4096 do
    local words = math.min(4096, #new - at + 1) / 4
    local format, bor = string.rep('i', words), bit.bor
    local a, b = {struct.unpack(format, old, at)}, {struct.unpack(format, new, at)}
    for i = 1, words do a[i] = bor(a[i], b[i]) end
    parts[#parts + 1] = struct.pack(format, unpack(a, 1, words))
  end
  new = table.concat(parts)
end
redis.call('SETRANGE', key, start, new)
return ''`), FILLED = "redis.call('BITFIELD_RO', key, 'GET', 'i64', size * 8)[1]", FILL = writing(`${GUARD}
if ${FILLED} < tonumber(ARGV[3]) then return end
redis.call('SETRANGE', key, ARGV[3], ARGV[4])
redis.call('BITFIELD', key, 'SET', 'i64', size * 8, ARGV[3] + #ARGV[4])
return ''`), SEAL = writing(`
if redis.call('GETRANGE', KEYS[1], ARGV[1], -1) == ARGV[3] then return '' end
${GUARD}
if ${FILLED} ~= tonumber(ARGV[4]) then return end
redis.call('SETRANGE', key, size, ARGV[3])
if ARGV[5] then redis.call('PEXPIREAT', key, ARGV[5]) end
return ''`), PEEK = `local key = KEYS[1]
local function peek(start)
  local kind = redis.call('TYPE', key).ok
  if kind == 'none' then return '' end
  local text = kind == 'string' and redis.call('GETRANGE', key, start, -1) or ''
  return text == '' and kind or text
end`, GET_RECORD = reading(`${PEEK}
return peek(0)`), SWAP_RECORD = writing(`${PEEK}
if peek(0) ~= ARGV[1] then return peek(0) end
redis.call('DEL', key)
if ARGV[2] ~= '' then redis.call('SET', key, ARGV[2]) end
if ARGV[3] then redis.call('PEXPIREAT', key, ARGV[3]) end
return ARGV[2]`), TOUCH = reading("return redis.call('GETRANGE', KEYS[1], 0, 0)"), NOW = reading(`local now = redis.call('TIME')
return string.format('%d%03d', now[1], math.floor(now[2] / 1000))`), MARKER = `${PEEK}
local marker = peek(-${32})`, GET_MARKER = reading(`${MARKER}
return marker`), MAKE = writing(`${MARKER}
if marker == '' then
  local now = redis.call('TIME')
  marker = string.format('%s%010d%06d', ARGV[2], now[1], now[2])
  redis.call('SETRANGE', key, ARGV[1] + ${COUNT_BYTES}, marker)
end
return marker`), MARK_OUTGOING = writing(`${MARKER}
if marker == ARGV[1] and #marker == ${32} and marker:find('^%x') then
  redis.call('SETRANGE', key, redis.call('STRLEN', key) - ${32}, '${"-"}')
end
return ''`), DROP = writing(`${MARKER}
if marker:sub(2) == ARGV[1]:sub(2) then redis.call('DEL', key) end
return ''`), HOLDS = `${MARKER}
local matches = marker ~= '' and marker:sub(1, #ARGV[1]) == ARGV[1]
local holds = matches and (#marker ~= ${32} or redis.call('STRLEN', key) <= ${TRAILER_BYTES}
  or redis.call('BITPOS', key, 1, 0, -${33}) >= 0)
if holds then
  local left = redis.pcall('PTTL', key)
  holds = type(left) ~= 'number' or left < 0 or left > ${SKEW_MS}
end`, HOLDS_DATA = reading(`${HOLDS}
return holds and 'holds' or ''`), DROP_UNUSED = writing(`${HOLDS}
if matches and not holds then redis.call('DEL', key) end
return holds and 'holds' or ''`);

// js/src/redis/remove.js
var SWEEP_KEYS = 64;
async function findStripes(space, keys) {
  let found = [];
  return await pipeline(
    keys,
    // A pool would open a connection for each.
    space.redis.keepsOrder ? keys.length : 8,
    (key) => space.redis.run(GET_MARKER, key),
    (marker, key) => marker.length > 0 && found.push({ key, marker })
  ), found;
}
async function sweep(space, bank, count, script, isRecordUnchanged) {
  for (let first = 0, end = Math.max(count, 1); first < end; first += SWEEP_KEYS) {
    let found = await findStripes(space, space.stripeKeys(bank, SWEEP_KEYS, first));
    if (!await isRecordUnchanged()) return;
    await pipeline(found, 8, ({ key, marker }) => space.redis.run(script, key, marker)), found.length > 0 && (end = Math.max(end, first + SWEEP_KEYS + 1));
  }
}
async function finishRemoval(space, stored, record) {
  for (let bank of BANKS)
    await sweep(space, bank, record.segments, DROP, () => space.stillHas(stored));
  return space.swapRecord(stored);
}
async function removeIf(space, isWanted) {
  for (let stored = await space.readRecord(); ; ) {
    let { record } = examineRecord(stored, space.recordKey);
    if (!isWanted(record)) return !1;
    if (record?.state === "deleting")
      return await finishRemoval(space, stored, record), !0;
    stored = await space.swapRecord(stored, deletingRecord(record));
  }
}
async function removeOwn(space, own) {
  let { id } = own;
  if (!await removeIf(space, (record) => (record?.published && (id = record.id), record?.id === id)))
    for (let index of own.stamps.keys())
      await space.redis.run(DROP, space.stripeKey(bankOf(own), index), markerOf(own, index));
}

// js/src/redis/job.js
var PATIENCE_MS = 2e3, BEAT_MS = PATIENCE_MS / 10, POLL_MS = 50;
async function isJobDead(space, stored) {
  for (let looks = 0; looks < PATIENCE_MS / POLL_MS; looks++)
    if (await sleep(POLL_MS), !await space.stillHas(stored)) return !1;
  return !0;
}
var Job = class {
  id = newId();
  #stored;
  #lastBeat = 0;
  /**
   * @param {Keyspace} space
   * @param {Buffer} stored
   * @param {FilterRecord} record the one to stand in, with no job or a dead one
   */
  constructor(space, stored, record) {
    this.space = space, this.#stored = stored, this.record = record;
  }
  get #field() {
    return (
      /** @type {JobField} */
      this.record.job
    );
  }
  /**
   * @param {FilterRecord} record
   * @param {number} segments how many stripes its spare bank may have
   * @returns {Promise<boolean>} false if someone else has changed the record
   */
  async #swap(record, segments) {
    let next = {
      ...record,
      job: { id: this.id, beat: (this.record.job?.beat ?? 0) + 1, segments }
    }, now = await this.space.tryRecord(this.#stored, next);
    return now ? (this.#stored = now, this.record = next, this.#lastBeat = performance.now(), !0) : !1;
  }
  /** @param {number} segments how many stripes it will make */
  claim(segments) {
    return this.#swap(this.record, Math.max(segments, this.record.job?.segments ?? 0));
  }
  /** Shows that the job lives, and fails if it has lost its right. */
  async beat(record = this.record, segments = this.#field.segments) {
    if (await this.#swap(record, segments)) return !0;
    throw brokenOff(`the Redis key ${this.space.recordKey} changed, because another publish took this one for dead, or the record was deleted or lost`);
  }
  async beatIfDue() {
    performance.now() - this.#lastBeat > BEAT_MS && await this.beat();
  }
  /**
   * @param {Bank} bank
   * @param {number} count
   * @param {Script} script
   */
  sweep(bank, count, script) {
    return sweep(this.space, bank, count, script, () => this.beat());
  }
  clearSpareBank() {
    return this.sweep(spareBankOf(this.record), this.#field.segments, DROP);
  }
  /**
   * Learns what became of a swap that got no reply.
   * @returns {Promise<FilterRecord | undefined>} the record that is there
   */
  async catchUp() {
    let stored = await this.space.readRecord(), { record } = examineRecord(stored, this.space.recordKey);
    return record?.job?.id === this.id && (this.#stored = stored, this.record = record), record;
  }
  /** Leaves nothing of itself, nor of a filter that it has replaced. */
  async finish() {
    await this.clearSpareBank();
    let { job: _, ...record } = this.record;
    await this.space.swapRecord(this.#stored, record.state === "vacant" ? void 0 : record);
  }
};

// js/src/redis/publish.js
import { Buffer as Buffer2 } from "node:buffer";
var PIECE_BYTES = 2 ** 19;
async function makeDraft(job, key, size, id) {
  let start = flagged("+", id);
  for (; ; ) {
    let marker = await job.space.makeStripe(key, size, start);
    if (marker.length === 32 && `${marker}`.startsWith(start))
      return { key, size, marker: `${marker}` };
    await job.beat(), await job.space.redis.run(DROP, key, marker);
  }
}
var lost = (key) => brokenOff(`the Redis key ${key} was evicted, or lost writes in a failover`);
async function writeDraft(job, script, { key, size, marker }, ...args) {
  if (await job.beatIfDue(), !await job.space.redis.offer(script, key, [`${size}`, marker, ...args]))
    throw await job.beat(), lost(key);
}
async function upload(job, { plan, source }, drafts) {
  for (let [index, size] of stripeSizes(plan).entries()) {
    let key = job.space.stripeKey(spareBankOf(job.record), index), draft = await makeDraft(job, key, size, plan.id);
    if (drafts.push(draft), await job.beat(), !!source)
      for (let piece of piecesOf(plan, index, size, PIECE_BYTES)) {
        let bytes = Buffer2.alloc(piece.size);
        source.read(piece.offset, bytes), await writeDraft(job, FILL, draft, `${piece.start}`, bytes);
      }
  }
}
async function seal(job, { plan, source, ttl }, drafts) {
  let expires = ttl && Math.min(await job.space.now() + ttl, Number.MAX_SAFE_INTEGER), stamps = drafts.map(({ marker }) => stampOf(marker));
  for (let [index, draft] of drafts.entries()) {
    let count = Buffer2.alloc(COUNT_BYTES);
    source && index === 0 && count.writeBigInt64BE(BigInt(source.added));
    let trailer = Buffer2.concat([count, Buffer2.from(markerOf({ id: plan.id, stamps }, index))]), filled = source ? draft.size : 0;
    await writeDraft(job, SEAL, draft, trailer, `${filled}`, ...expires ? [`${expires}`] : []);
  }
  let bank = spareBankOf(job.record);
  return {
    ...plan,
    layout: LAYOUT,
    state: "ready",
    stamps,
    bank,
    expires,
    published: source && !0
  };
}
async function checkSealed(job, { id, stamps, expires }, drafts) {
  let { space } = job;
  await job.beat(), await pipeline(drafts.entries(), 8, async ([index, { key }]) => {
    if (`${await space.redis.run(GET_MARKER, key)}` !== markerOf({ id, stamps }, index) && !await space.hasReached(expires, key))
      throw lost(key);
  });
}
async function withdraw(job, id, drafts) {
  let record = await job.catchUp();
  if (record?.state === "ready" && record.id === id) return record;
  if (record?.job?.id === job.id) await job.finish();
  else for (let { key, marker } of drafts) await job.space.redis.run(DROP, key, marker);
}
async function install(space, stored, old, order) {
  let job = new Job(space, stored, old);
  if (!await job.claim(order.plan.segments)) return;
  let drafts = [], record;
  try {
    await job.clearSpareBank(), await upload(job, order, drafts), record = await seal(job, order, drafts), await checkSealed(job, record, drafts), await job.sweep(bankOf(old), old.segments, MARK_OUTGOING), await job.beat(record, old.segments);
  } catch (error) {
    if (record = await withdraw(job, order.plan.id, drafts).catch(() => {
    }), !record) throw error;
  }
  return await job.finish().catch(() => {
  }), record;
}
async function recordToReplace(space, record) {
  if (record?.state === "creating") return vacantRecord("", record.segments);
  if (record) return record;
  let found = await findStripes(space, space.stripeKeys("b", SWEEP_KEYS));
  return vacantRecord(found.length > 0 ? "b" : "", 0);
}
async function publish(space, order) {
  for (; ; ) {
    let stored = await space.readRecord(), { record } = examineRecord(stored, space.recordKey);
    if (record?.state === "deleting")
      await finishRemoval(space, stored, record);
    else if (!record?.job || await isJobDead(space, stored)) {
      let published = await install(space, stored, await recordToReplace(space, record), order);
      if (published) return published;
    }
  }
}

// js/src/redis/stripes.js
import { setImmediate as nextTurn } from "node:timers/promises";
import { readShape as readShape3 } from "./internal.js";

// js/src/redis/connection.js
import { Buffer as Buffer4 } from "node:buffer";

// js/src/redis/client.js
import { Buffer as Buffer3 } from "node:buffer";
import { badArgument } from "./internal.js";
var typeMapping = { 36: Buffer3 };
function adaptIoredis(client) {
  let { enableAutoPipelining, scaleReads = "master" } = client.options ?? {}, direct = (method) => (script, key, args) => client[method](script, 1, key, ...args), inOwnPipeline = (method) => async (script, key, args) => {
    let [[error, reply]] = await client.pipeline([[method, script, 1, key, ...args]]).exec();
    if (error) throw error;
    return reply;
  }, sender = client.isCluster && enableAutoPipelining ? inOwnPipeline : direct;
  return {
    eval: sender("evalBuffer"),
    evalReadOnly: client.eval_roBuffer && scaleReads === "master" ? sender("eval_roBuffer") : void 0,
    keepsOrder: !0
  };
}
function adaptNodeRedis(client) {
  let binary = client.withTypeMapping(typeMapping), sender = (method) => (script, key, args) => binary[method](script, { keys: [key], arguments: args });
  return { eval: sender("eval"), evalReadOnly: sender("evalRo"), keepsOrder: !client.execute };
}
function adaptRoutingNodeRedis(client) {
  let isCluster = typeof client.nodeClient == "function", options = { ...client.commandOptions, typeMapping }, prefix = client._keyPrefix ?? "", sender = (command) => (script, key, args) => {
    let prefixed = typeof prefix == "string" ? prefix + key : Buffer3.concat([prefix, Buffer3.from(key)]), words = [command, script, "1", prefixed, ...args];
    return isCluster ? client.sendCommand(prefixed, !1, words, options) : client.sendCommand(!1, words, options);
  };
  return { eval: sender("EVAL"), evalReadOnly: sender("EVAL_RO"), keepsOrder: !client.acquire };
}
function adaptNodeRedis4(client) {
  let options = { returnBuffers: !0 }, promising = client.options?.legacyMode ? client.v4 : client, sender = (command) => (script, key, args) => {
    let words = [command, script, "1", key, ...args];
    return client.getSlotMaster ? client.sendCommand(key, !1, words, options) : promising.sendCommand(words, options);
  };
  return { eval: sender("EVAL"), evalReadOnly: sender("EVAL_RO"), keepsOrder: !0 };
}
function adapt(client) {
  if (typeof client?.evalBuffer == "function" && !client.isPipeline) return adaptIoredis(client);
  if (typeof client?.withTypeMapping == "function")
    return client.nodeClient ?? client.getSentinelNode ?? client.release ? adaptRoutingNodeRedis(client) : adaptNodeRedis(client);
  if (typeof client?.executeScript == "function") return adaptNodeRedis4(client);
  throw badArgument(TypeError, "client", "a client of node-redis or ioredis, 4 or later", client);
}

// js/src/redis/throttle.js
var Throttle = class {
  #bytesUnderWay = 0;
  /** @type {(() => void)[]} there are some only while MOST_BYTES are under way */
  #waiting = [];
  /**
   * @template T
   * @param {number} bytes
   * @param {() => Promise<T>} send
   * @returns {Promise<T>}
   */
  run(bytes, send2) {
    return this.#bytesUnderWay < 1048576 ? this.#start(bytes, send2) : new Promise((resolve) => this.#waiting.push(() => resolve(this.#start(bytes, send2))));
  }
  /**
   * @template T
   * @param {number} bytes
   * @param {() => Promise<T>} send
   */
  async #start(bytes, send2) {
    this.#bytesUnderWay += bytes;
    try {
      return await send2();
    } finally {
      for (this.#bytesUnderWay -= bytes; this.#bytesUnderWay < 1048576 && this.#waiting.length > 0; )
        this.#waiting.shift()?.();
    }
  }
};

// js/src/redis/connection.js
var NO_EVAL_RO = /\b(unknown|unsupported) command\b|^NOPERM\b.*\beval_ro\b/i, Connection = class {
  #adapter;
  #throttle = new Throttle();
  /** @param {RedisClient} client */
  constructor(client) {
    this.#adapter = adapt(client), this.keepsOrder = this.#adapter.keepsOrder;
  }
  /**
   * Whether each command must wait for the last.
   * @param {boolean} orderMatters
   */
  takesTurns(orderMatters) {
    return orderMatters && !this.keepsOrder;
  }
  /**
   * @param {Script} script
   * @param {string} key
   * @param {(string | Buffer)[]} args
   */
  async #send({ text, writes }, key, args) {
    let adapter = this.#adapter;
    return writes || !adapter.evalReadOnly ? adapter.eval(text, key, args) : adapter.evalReadOnly(text, key, args).catch((error) => {
      if (!NO_EVAL_RO.test(error?.message)) throw error;
      return adapter.evalReadOnly = void 0, adapter.eval(text, key, args);
    });
  }
  /**
   * Runs a script that may decline, by replying nil.
   * @param {Script} script
   * @param {string} key
   * @param {(string | Buffer)[]} args
   * @returns {Promise<Buffer | null>}
   */
  async offer(script, key, args) {
    let bytes = args.reduce((sum, { length }) => sum + length, script.text.length), reply;
    try {
      reply = await this.#throttle.run(bytes, () => this.#send(script, key, args));
    } catch (cause) {
      throw translate(cause, key);
    }
    if (reply === null || Buffer4.isBuffer(reply)) return reply;
    throw unexpectedReply(key);
  }
  /**
   * Runs a script that always replies with a string.
   * @param {Script} script
   * @param {string} key
   * @param {(string | Buffer)[]} args
   */
  async run(script, key, ...args) {
    let reply = await this.offer(script, key, args);
    if (!reply) throw unexpectedReply(key);
    return reply;
  }
};
function integerOf(reply, key) {
  if (!/^\d+$/.test(`${reply}`)) throw unexpectedReply(key);
  return +`${reply}`;
}

// js/src/redis/stripes.js
var PIECE_BYTES2 = 65536, Replaced = class extends Error {
  /** @param {ReadyRecord} record of the other */
  constructor(record) {
    super("the filter was replaced"), this.record = record;
  }
}, Stripes = class {
  /** @type {Promise<FilterRecord | undefined> | undefined} */
  #nextLook;
  /**
   * @param {Keyspace} space
   * @param {ReadyRecord} record
   */
  constructor(space, record) {
    this.space = space, this.record = record, this.header = decodeHeader(record.header), this.shape = readShape3(this.header), this.sizes = stripeSizes(record);
  }
  /** @param {number} index */
  keyOf(index) {
    return this.space.stripeKey(bankOf(this.record), index);
  }
  /**
   * Throws `Replaced` if the filter was. Callers share a look, but none that began before they asked.
   * @returns {Promise<FilterRecord | undefined>} the name's record
   */
  checkNotReplaced() {
    return this.#nextLook ??= nextTurn().then(async () => {
      this.#nextLook = void 0;
      let { record, cause } = examineRecord(await this.space.readRecord(), this.space.recordKey);
      if (hasCode(cause, "UNSUPPORTED")) throw cause;
      if (record?.state === "ready" && record.id !== this.record.id && record.published) throw new Replaced(record);
      return record;
    }), this.#nextLook;
  }
  /**
   * Runs a guarded script.
   * @param {Script} script
   * @param {number} index
   * @param {(string | Buffer)[]} args
   * @param {number} [length] that the reply must have
   */
  async run(script, index, args, length) {
    let key = this.keyOf(index), marker = markerOf(this.record, index), offer = (expected) => this.space.redis.offer(script, key, [`${this.sizes[index]}`, expected, ...args]), reply = await offer(marker) ?? await this.#runOutgoing(key, () => offer(flagged("-", marker)));
    if (length !== void 0 && reply.length !== length) throw unexpectedReply(key);
    return reply;
  }
  /**
   * An outgoing stripe may be used only by a call that has seen its filter still stand.
   * @param {string} key
   * @param {() => Promise<Buffer | null>} offer
   */
  async #runOutgoing(key, offer) {
    let { id, expires } = this.record, record = await this.checkNotReplaced();
    if (record?.id === id || record?.state === "vacant") {
      let reply = await offer();
      if (reply) return reply;
      await this.checkNotReplaced();
    }
    throw await this.space.hasReached(expires, key) ? noSuchFilter(key, "has expired") : damage(`the Redis key ${key} was evicted, flushed, expired, deleted or made anew`);
  }
  /** @returns {Generator<Piece>} */
  *pieces() {
    for (let [index, end] of this.sizes.entries())
      yield* piecesOf(this.record, index, end, PIECE_BYTES2);
  }
  /** @param {Omit<Piece, "offset">} piece */
  #read({ index, start, size }) {
    return this.run(READ, index, [`${start}`, `${start + size - 1}`], size);
  }
  /** @param {(bytes: Buffer, piece: Piece) => void} take gets the whole payload, in order */
  download(take) {
    return pipeline(this.pieces(), 8, (piece) => this.#read(piece), take);
  }
  /** The sum of their counts. Since it reads every marker, it also shows that none is lost. */
  async added() {
    let sum = 0;
    return await pipeline(
      this.sizes.entries(),
      8,
      ([index, start]) => this.#read({ index, start, size: COUNT_BYTES }),
      (count) => {
        sum += Number(count.readBigUInt64BE());
      }
    ), sum;
  }
  /** @param {number} count */
  async raiseAdded(count) {
    await this.run(SET_BITS, 0, ["", "0", `${count}`], 0);
  }
  /** One stripe at a time, since each takes the server a millisecond or two. */
  async setBits() {
    let sum = 0;
    for (let index of this.sizes.keys())
      sum += integerOf(await this.run(COUNT_BITS, index, []), this.keyOf(index));
    return sum;
  }
};

// js/src/redis/create.js
var MAX_LOSSES = 3;
async function hasExpired(space, { job, expires }) {
  return job !== void 0 && space.hasReached(expires);
}
async function open(space) {
  let record = parseRecord(await space.readRecord(), space.recordKey);
  if (!record)
    throw await refuseRemains(space, await findRemains(space, SWEEP_KEYS), HOLDS_DATA), noSuchFilter(space.recordKey, "does not exist");
  if (record.state !== "ready")
    throw noSuchFilter(space.recordKey, `says that it is in the state "${record.state}"`);
  if (await hasExpired(space, record)) throw noSuchFilter(space.recordKey, "has expired");
  return record;
}
async function findRemains(space, count) {
  let keys = BANKS.flatMap((bank) => space.stripeKeys(bank, count)), found = await findStripes(space, keys);
  return found.length > 0 && (await space.readRecord()).length === 0 ? found : [];
}
function refuseRemains(space, remains, script) {
  return pipeline(remains, 8, async ({ key, marker }) => {
    if ((await space.redis.run(script, key, marker)).length !== 0)
      throw damage(`the Redis key ${space.recordKey} is lost, but ${key} still holds data`);
  });
}
async function create(space, header, ttl) {
  for (let losses = 0; losses < MAX_LOSSES; ) {
    let stored = await space.readRecord(), record = parseRecord(stored, space.recordKey);
    if (record) {
      if (record.state === "deleting")
        await finishRemoval(space, stored, record);
      else if (record.state === "vacant" || await hasExpired(space, record))
        await isJobDead(space, stored) && await space.swapRecord(stored, deletingRecord(record));
      else if (checkCombinable(decodeHeader(record.header), header), record.state === "creating")
        await finishCreation(space, stored, record) || losses++;
      else if (await isWhole(space, stored, record))
        return record;
    } else try {
      let made = await begin(space, stored, creatingRecord(header), ttl);
      if (made) return made;
    } catch (error) {
      if (!hasCode(error, "MODIFIED")) throw error;
      losses++;
    }
  }
  let finding = `the Redis key ${space.recordKey} vanished ${MAX_LOSSES} times during create`;
  throw new FilterError4("OUT_OF_MEMORY", `${finding}: Redis may be evicting keys at maxmemory`);
}
async function isWhole(space, stored, record) {
  try {
    return await new Stripes(space, record).added(), !0;
  } catch (error) {
    if (hasCode(error, "NOT_A_FILTER"))
      record.job || await space.swapRecord(stored, deletingRecord(record));
    else if (await space.stillHas(stored))
      throw error;
    return !1;
  }
}
async function begin(space, stored, plan, ttl) {
  let remains = await findRemains(space, Math.max(plan.segments, SWEEP_KEYS));
  if (await refuseRemains(space, remains, HOLDS_DATA), await refuseRemains(space, remains, DROP_UNUSED), ttl) return install(space, stored, vacantRecord("", 0), { plan, ttl });
  await space.swapRecord(stored, plan);
}
async function finishCreation(space, stored, record) {
  let now;
  try {
    let stamps = await makeStripes(space, stored, record);
    now = await space.swapRecord(stored, stamps && { ...record, state: "ready", stamps });
  } catch (error) {
    if (hasCode(error, "OUT_OF_MEMORY", "TOO_LARGE")) {
      let deleting = deletingRecord(record);
      now = await space.tryRecord(stored, deleting), now && await finishRemoval(space, now, deleting);
    }
    throw error;
  }
  return examineRecord(now, space.recordKey).record?.id !== record.id && await pipeline(
    space.stripeKeys("", record.segments),
    8,
    (key) => space.redis.run(DROP_UNUSED, key, record.id)
  ), now.length > 0;
}
async function makeStripes(space, stored, record) {
  let sizes = stripeSizes(record), stamps = [];
  for (; stamps.length < sizes.length; ) {
    let key = space.stripeKey("", stamps.length), marker = await space.makeStripe(key, sizes[stamps.length], record.id);
    if (`${marker}`.startsWith(record.id))
      stamps.push(stampOf(marker));
    else if (!await space.stillHas(stored) || (await space.redis.run(DROP_UNUSED, key, marker)).length > 0) return;
  }
  return stamps;
}

// js/src/redis/handle.js
var TOUCH_MS = 250, dependsOnShape = (error) => error instanceof TypeError || error instanceof RangeError || hasCode(error, "INCOMPATIBLE");
function findReplacement(stripes) {
  return stripes.checkNotReplaced().then(
    () => {
    },
    (error) => error instanceof Replaced ? error : void 0
  );
}
var Handle = class {
  #lastTouch = performance.now();
  /**
   * @param {Keyspace} space
   * @param {ReadyRecord} record
   */
  constructor(space, record) {
    this.stripes = new Stripes(space, record);
  }
  /**
   * Does some work on one filter. If that is replaced meanwhile, the work starts again.
   * @template T
   * @param {(stripes: Stripes) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async use(work) {
    for (; ; ) {
      let { stripes } = this;
      try {
        let result = await work(stripes);
        return this.#keepRecordWarm(), result;
      } catch (error) {
        let replaced = dependsOnShape(error) ? await findReplacement(stripes) : error;
        if (!(replaced instanceof Replaced)) throw error;
        this.stripes === stripes && (this.stripes = new Stripes(stripes.space, replaced.record));
      }
    }
  }
  /** Calls need only the stripes, so Redis would evict the record of a busy filter as unused. */
  #keepRecordWarm() {
    let now = performance.now();
    if (now - this.#lastTouch < TOUCH_MS) return;
    this.#lastTouch = now;
    let { redis, recordKey } = this.stripes.space;
    redis.run(TOUCH, recordKey).catch(() => {
    });
  }
};

// js/src/redis/keyspace.js
import { badArgument as badArgument2 } from "./internal.js";
function escapeName(name) {
  return name.replace(
    /[^\w.:-]/g,
    (unit) => `%${unit.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}
var Keyspace = class {
  #stem;
  /**
   * @param {RedisClient} client
   * @param {string} name
   */
  constructor(client, name) {
    if (this.redis = new Connection(client), typeof name != "string") throw badArgument2(TypeError, "name", "a string", name);
    this.#stem = `isobloom:${escapeName(name)}:`, this.recordKey = `${this.#stem}record`;
  }
  /**
   * @param {Bank} bank
   * @param {number} index
   */
  stripeKey(bank, index) {
    return this.#stem + bank + index;
  }
  /**
   * @param {Bank} bank
   * @param {number} length
   */
  stripeKeys(bank, length, first = 0) {
    return Array.from({ length }, (_, i) => this.stripeKey(bank, first + i));
  }
  /** The record as it is stored; empty if there is none. */
  readRecord() {
    return this.redis.run(GET_RECORD, this.recordKey);
  }
  /** @param {Buffer} stored */
  async stillHas(stored) {
    return stored.equals(await this.readRecord());
  }
  /**
   * Replaces or removes the record, unless it has changed. Gives the one that is there now.
   * @param {Buffer} stored
   * @param {FilterRecord} [next]
   */
  swapRecord(stored, next) {
    let expiry = next?.expires && !next.job ? [`${next.expires}`] : [], text = next ? JSON.stringify(next) : "";
    return this.redis.run(SWAP_RECORD, this.recordKey, stored, text, ...expiry);
  }
  /**
   * The record as it is now stored, or undefined if someone else had changed it.
   * @param {Buffer} stored
   * @param {FilterRecord} next
   */
  async tryRecord(stored, next) {
    let now = await this.swapRecord(stored, next);
    return `${now}` === JSON.stringify(next) ? now : void 0;
  }
  /**
   * Makes a stripe if it is missing, with a marker that starts so. Gives the marker that it has.
   * @param {string} key
   * @param {number} size
   * @param {string} start
   */
  async makeStripe(key, size, start) {
    let marker = await this.redis.run(MAKE, key, `${size}`, start);
    if (marker.length === 0) throw unexpectedReply(key);
    return marker;
  }
  /** The time on a key's server, in milliseconds. */
  async now(key = this.recordKey) {
    return integerOf(await this.redis.run(NOW, key), key);
  }
  /**
   * Whether a key's server has come to a time of expiry, if there is one.
   * @param {number | undefined} expires
   */
  async hasReached(expires, key = this.recordKey) {
    return expires !== void 0 && await this.now(key) >= expires;
  }
};

// js/src/redis/lists.js
import { asBytes, asIndexed } from "./internal.js";

// js/src/redis/positions.js
import { digestKey, digestKeys, digestListed } from "./internal.js";
var POSITION_BYTES = 8;
function pushPositions({ arena, address }, count, hashes, target) {
  arena.core.positions(address, 212160, count, 294080);
  for (let i = 0; i < count * hashes; i++) target.push(arena.readUint64(294080 + i * POSITION_BYTES));
}
function pushPositionsOfKey({ header, shape }, key, target) {
  digestKey(header, key), pushPositions(header, 1, shape.hashes, target);
}
function positionsOf({ header, shape: { hashes } }, keys, firstIndex) {
  let positions = [], done = 0;
  try {
    digestKeys(
      () => header,
      keys,
      (_, count) => {
        pushPositions(header, count, hashes, positions), done += count;
      }
    );
  } catch (cause) {
    try {
      digestListed(header, keys[done], firstIndex + done);
    } catch (error) {
      return { positions, error };
    }
    throw cause;
  }
  return { positions };
}

// js/src/redis/probe.js
var COMMAND_POSITIONS = 1024;
function* commandsFor({ shape: { hashes }, record }, positions, adding) {
  let stripeBits = 8 * record.segmentBytes, latest = /* @__PURE__ */ new Map();
  for (let at = 0, key = 0; at < positions.length; key++)
    for (let i = 0; i < hashes; i++, at++) {
      let index = Math.floor(positions[at] / stripeBits), command = latest.get(index);
      command && command.owners.length >= COMMAND_POSITIONS && command.owners.at(-1) !== key && (yield command, command = void 0), command || (command = { index, offsets: [], owners: [], adds: 0, counted: 0 }, latest.set(index, command)), command.offsets.push((positions[at] - index * stripeBits ^ 7) >>> 0), command.owners.push(key), command.adds += adding[key], i === 0 && (command.counted += adding[key]);
    }
  yield* latest.values();
}
var GET = ["GET\0u1\0", "\0"], SET = ["SET\0u1\0", "\x001\0"], spell = (offsets, [before, after]) => before + offsets.join(after + before) + after;
function send(stripes, { index, offsets, owners, adds, counted }, adding) {
  let { length } = offsets, words = `${3 * length + adds}`;
  if (adds === 0) return stripes.run(GET_BITS, index, [spell(offsets, GET), words], length);
  let operations = adds === length ? spell(offsets, SET) : offsets.map((offset, i) => spell([offset], adding[owners[i]] ? SET : GET)).join("");
  return stripes.run(SET_BITS, index, [operations, words, `${counted}`], length);
}
async function probe(stripes, positions, adding, inTurn) {
  let present = new Uint8Array(positions.length / stripes.shape.hashes).fill(1), errors = /* @__PURE__ */ new Map(), replaced;
  async function run(command) {
    let { index, owners } = command;
    try {
      let bits = await send(stripes, command, adding);
      for (let i = 0; i < owners.length; i++) {
        if (bits[i] > 1) throw unexpectedReply(stripes.keyOf(index));
        present[owners[i]] &= bits[i];
      }
    } catch (error) {
      error instanceof Replaced && (replaced = error);
      for (let key of owners) errors.set(key, error);
    }
  }
  let pending = [], last = [];
  for (let command of commandsFor(stripes, positions, adding)) {
    let running = last[command.index]?.then(() => run(command)) ?? run(command);
    inTurn && (last[command.index] = running), pending.push(running);
  }
  if (await Promise.all(pending), replaced) throw replaced;
  return { present, errors };
}

// js/src/redis/lists.js
var ROUND_POSITIONS = 2 ** 14, ROUNDS_AT_ONCE = 2, DRAWN_KEYS = 2 ** 16, DRAWN_BYTES = 2 ** 24;
function copyKey(key) {
  let bytes = typeof key == "object" && key?.byteLength > 0 && asBytes(key);
  return bytes ? new Uint8Array(bytes) : key;
}
function* lotsOf(keys) {
  let indexed = asIndexed(keys);
  if (indexed) {
    yield Array.isArray(indexed) ? Array.from(indexed, copyKey) : indexed.slice();
    return;
  }
  let lot = [], size = 0;
  try {
    for (let key of keys)
      size += key?.byteLength ?? key?.length ?? 0, !(lot.push(copyKey(key)) < DRAWN_KEYS && size < DRAWN_BYTES) && (yield lot, lot = [], size = 0);
  } catch (error) {
    throw yield lot, error;
  }
  yield lot;
}
async function probeLot(stripes, keys, firstIndex, { adding, inOrder = !1 }) {
  let roundKeys = Math.min(Math.floor(ROUND_POSITIONS / stripes.shape.hashes), keys.length), addingEach = new Array(roundKeys).fill(Number(adding)), inTurn = stripes.space.redis.takesTurns(inOrder), answers = new Uint8Array(keys.length);
  function* rounds() {
    for (let start = 0; start < keys.length; start += roundKeys) {
      let some = keys.slice(start, start + roundKeys), { positions, error } = positionsOf(stripes, some, firstIndex + start);
      if (yield { start, positions, error }, error) return;
    }
  }
  return await pipeline(
    rounds(),
    inTurn ? 1 : ROUNDS_AT_ONCE,
    ({ positions }) => probe(stripes, positions, addingEach, inTurn),
    ({ present, errors }, { start, error }) => {
      if (errors.size > 0) throw errors.values().next().value;
      if (error) throw error;
      answers.set(present, start);
    }
  ), answers;
}
async function probeList(handle, keys, mode, take) {
  let firstIndex = 0;
  for (let lot of lotsOf(keys))
    take(await handle.use((stripes) => probeLot(stripes, lot, firstIndex, mode))), firstIndex += lot.length;
}

// js/src/redis/payload.js
import { Buffer as Buffer5 } from "node:buffer";
import { FilterError as FilterError5, readStats, Store, writeStruct as writeStruct2 } from "./internal.js";
function sourceOf(store) {
  let { revision } = store;
  return {
    added: addedOf(store.header),
    read(offset, target) {
      if (store.revision !== revision)
        throw new FilterError5("MODIFIED", "the filter was cleared while it was sent to Redis");
      store.read(offset, target);
    }
  };
}
async function merge(stripes, store, source) {
  checkCombinable(stripes.header, store.header), await pipeline(stripes.pieces(), 8, ({ index, start, size, offset }) => {
    let bytes = Buffer5.alloc(4 * Math.ceil(size / 4));
    return source.read(offset, bytes.subarray(0, size)), stripes.run(OR_BYTES, index, [`${start}`, bytes], 0);
  }), await stripes.raiseAdded(source.added);
}
async function snapshot(stripes) {
  let store = new Store(withAdded(stripes.header, await stripes.added()));
  try {
    return await stripes.download((bytes, { offset }) => store.write(offset, bytes)), store;
  } catch (error) {
    throw store.dispose(), error;
  }
}
async function stats(stripes) {
  let { header } = stripes, added = await stripes.added(), { arena, address } = header, tally = new Uint8Array(24), setBits;
  return arena.core.needsWholeTally(address) ? await stripes.download((bytes) => {
    arena.input.set(bytes), arena.bytes.set(tally, 201320), arena.core.tally(address, 228544, bytes.length, 201320), tally.set(arena.at(201320, 24));
  }) : setBits = await stripes.setBits(), arena.bytes.set(tally, 201320), writeStruct2(arena, 201320, TALLY_FIELDS, { setBits }), arena.core.tallyStats(withAdded(header, added).address, 201320, 200808), readStats(arena);
}

// js/src/redis/singles.js
import { nextTick } from "node:process";
import { setImmediate } from "node:timers";
async function answer(stripes, calls) {
  let positions = [], adding = [], sent = [], refused = [];
  for (let call of calls)
    try {
      pushPositionsOfKey(stripes, call.key, positions), adding.push(Number(call.adding)), sent.push(call);
    } catch (error) {
      refused.push({ call, error });
    }
  let hasAdds = adding.includes(1), inTurn = stripes.space.redis.takesTurns(hasAdds), { present, errors } = await probe(stripes, positions, adding, inTurn), replaced = refused.length > 0 && await findReplacement(stripes);
  if (replaced) throw replaced;
  for (let { call, error } of refused) call.reject(error);
  let unanswered = [];
  for (let [i, call] of sent.entries())
    errors.has(i) ? hasAdds && !call.adding ? unanswered.push(call) : call.reject(errors.get(i)) : call.resolve(present[i] === (call.adding ? 0 : 1));
  return unanswered;
}
var Singles = class {
  #handle;
  /** @type {Call[]} */
  #waiting = [];
  #batchesUnderWay = 0;
  /** @param {Handle} handle */
  constructor(handle) {
    this.#handle = handle;
  }
  /**
   * @param {unknown} key
   * @param {boolean} adding
   * @returns {Promise<boolean>} what `add` or `has` gives
   */
  call(key, adding) {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ key: copyKey(key), adding, resolve, reject }) === 1 && nextTick(() => this.#flushSoon());
    });
  }
  /** A service's requests come in ticks of their own, so a busy handle gathers a whole turn's. */
  #flushSoon() {
    this.#batchesUnderWay > 0 ? setImmediate(() => this.flush()) : this.flush();
  }
  /** Sends the calls that wait, before anything that is sent later. */
  flush() {
    let calls = this.#waiting;
    this.#waiting = [], this.#send(calls);
  }
  /** @param {Call[]} calls */
  async #send(calls) {
    this.#batchesUnderWay++;
    try {
      for (let left = calls; left.length > 0; )
        left = await this.#handle.use((stripes) => answer(stripes, left));
    } catch (error) {
      for (let { reject } of calls) reject(error);
    }
    this.#batchesUnderWay--;
  }
};

// js/src/redis/filter.js
var EXPIRING = { ttl: integerFrom(1) }, RedisFilter = class _RedisFilter {
  /** @type {Handle} */
  #handle;
  /** @type {Singles} */
  #singles;
  /**
   * @private
   * @param {Handle} handle
   */
  constructor(handle) {
    if (!(handle instanceof Handle))
      throw new TypeError("a RedisFilter comes from RedisFilter.create, open or publish");
    this.#handle = handle, this.#singles = new Singles(handle);
  }
  /**
   * Makes an empty filter, or attaches to one of the same shape, whose expiry stays as it is.
   * @example
   * const seen = await RedisFilter.create(client, "seen", { capacity: 1e6, ttl: 86_400_000 });
   * @param {RedisClient} client
   * @param {string} name
   * @param {FilterOptions & ExpiryOptions} options
   * @returns {Promise<RedisFilter>}
   * @throws {TypeError | RangeError} for a bad option, which its `option` names
   * @throws {FilterError} `INCOMPATIBLE` if the name has a filter of another shape, `CORRUPT` if it
   *   has a damaged one, `UNSUPPORTED` unless the kind is classic or blocked, `TOO_LARGE` over
   *   `maxBytes`, and `OUT_OF_MEMORY` if the server is at its `maxmemory`
   */
  static async create(client, name, options) {
    let space = new Keyspace(client, name), { ttl, ...shape } = readOptions(options, { ...MAKING, ...EXPIRING }), header = headerFromOptions(
      /** @type {FilterOptions} */
      shape
    );
    return new _RedisFilter(new Handle(space, await create(space, header, ttl)));
  }
  /**
   * Attaches to a filter that exists.
   * @example
   * const blocked = await RedisFilter.open(client, "blocked");
   * if (await blocked.has(address)) console.log("probably blocked");
   * @param {RedisClient} client
   * @param {string} name
   * @returns {Promise<RedisFilter>}
   * @throws {FilterError} `NOT_A_FILTER` if there is none, or it has expired, `CORRUPT` if it is
   *   damaged, and `UNSUPPORTED` if a newer isobloom wrote it
   */
  static async open(client, name) {
    let space = new Keyspace(client, name);
    return new _RedisFilter(new Handle(space, await open(space)));
  }
  /**
   * Puts a copy of a local filter under the name, in place of any that is there. Readers get the
   * old filter's answers until the new one is whole, and then move over by themselves. If the call
   * breaks off, the old one stands. Keys that were added to the old one are not carried over.
   * @example
   * await RedisFilter.publish(client, "blocked", Filter.from(addresses));
   * @param {RedisClient} client
   * @param {string} name
   * @param {Filter} filter
   * @param {ExpiryOptions} [options]
   * @returns {Promise<RedisFilter>}
   * @throws {TypeError | RangeError} for a bad `filter` or `ttl`
   * @throws {FilterError} `UNSUPPORTED` unless the filter is classic or blocked, or if a newer
   *   isobloom wrote the one that is there; `OUT_OF_MEMORY` if the server has no room for both; and
   *   `MODIFIED` if the local filter is cleared meanwhile, or another job, a `delete`, an eviction
   *   or a failover overtakes the call
   */
  static async publish(client, name, filter, options) {
    let space = new Keyspace(client, name), { ttl } = readOptions(options, EXPIRING), store = storeOf(filter, "filter"), plan = creatingRecord(withAdded(store.header, 0)), record = await publish(space, { plan, source: sourceOf(store), ttl });
    return new _RedisFilter(new Handle(space, record));
  }
  /**
   * Removes whatever has the name, even if it is damaged, half made or half removed.
   * @param {RedisClient} client
   * @param {string} name
   * @returns {Promise<void>}
   * @throws {FilterError} `UNSUPPORTED` if a newer isobloom wrote the filter that has the name
   */
  static async delete(client, name) {
    await removeIf(new Keyspace(client, name), () => !0);
  }
  /** The handle, with all earlier single calls sent. */
  #caughtUp() {
    return this.#singles.flush(), this.#handle;
  }
  /**
   * Adds a key. Calls of `add` and `has` that are made in one tick share a batch, in order.
   * @example
   * if (await seen.add(event.id)) console.log("new");
   * @param {Key} key
   * @returns {Promise<boolean>} whether the key was absent before
   * @throws {TypeError | RangeError} for a key that the key type refuses
   * @throws {FilterError} `OUT_OF_MEMORY` if the server is at its `maxmemory`, and as `has` does
   */
  add(key) {
    return this.#singles.call(key, !0);
  }
  /**
   * Asks for a key.
   * @param {Key} key
   * @returns {Promise<boolean>} false: certainly absent; true: probably present
   * @throws {TypeError | RangeError} for a key that the key type refuses
   * @throws {FilterError} `CORRUPT` if a part that it needs was evicted or deleted, and
   *   `NOT_A_FILTER` if the filter has expired
   */
  has(key) {
    return this.#singles.call(key, !1);
  }
  /**
   * Adds many keys. At a bad key it rejects, with the keys before it added.
   * @param {Keys} keys
   * @returns {Promise<number>} how many were absent before
   * @throws {TypeError | RangeError} for a key that the key type refuses
   * @throws {FilterError} `OUT_OF_MEMORY` if the server is at its `maxmemory`, and as `has` does
   */
  async addAll(keys) {
    let absent = 0;
    return await probeList(this.#caughtUp(), keys, { adding: !0 }, (answers) => {
      for (let present of answers) absent += 1 - present;
    }), absent;
  }
  /**
   * As `addAll`, but tells which keys were new.
   * @param {Keys} keys
   * @returns {Promise<Uint8Array>} 1 for each key that was absent before, else 0
   * @throws {TypeError | RangeError} for a key that the key type refuses
   * @throws {FilterError} `OUT_OF_MEMORY` if the server is at its `maxmemory`, and as `has` does
   */
  async addEach(keys) {
    return (await this.#probeEach(keys, { adding: !0, inOrder: !0 })).map((present) => 1 - present);
  }
  /**
   * Asks for many keys.
   * @param {Keys} keys
   * @returns {Promise<Uint8Array>} 1 or 0 for each key
   * @throws {TypeError | RangeError} for a key that the key type refuses
   * @throws {FilterError} as `has` does
   */
  hasEach(keys) {
    return this.#probeEach(keys, { adding: !1 });
  }
  /**
   * @param {Keys} keys
   * @param {Mode} mode
   */
  async #probeEach(keys, mode) {
    let lots = [];
    return await probeList(this.#caughtUp(), keys, mode, (answers) => lots.push(answers)), new Uint8Array(Buffer6.concat(lots));
  }
  /**
   * How full the filter is. The server counts the bits of a classic one; a blocked one is downloaded.
   * @returns {Promise<Stats>}
   * @throws {FilterError} as `has` does
   */
  stats() {
    return this.#caughtUp().use(stats);
  }
  /**
   * Adds the keys of a local filter of the same shape. Others may go on adding meanwhile.
   * @param {Filter} filter
   * @returns {Promise<this>}
   * @throws {FilterError} `INCOMPATIBLE` if the shapes or the key rules differ, `MODIFIED` if the
   *   local filter is cleared meanwhile, and as `add` does
   */
  async merge(filter) {
    let store = storeOf(filter, "filter"), source = sourceOf(store);
    return await this.#caughtUp().use((stripes) => merge(stripes, store, source)), this;
  }
  /**
   * A local copy, with every key added before the call.
   * @returns {Promise<Filter>}
   * @throws {FilterError} as `has` does, and `OUT_OF_MEMORY` if the copy does not fit here
   */
  async snapshot() {
    return filterOf(await this.#caughtUp().use(snapshot));
  }
  /**
   * Removes this filter, or the one that was published in its place. One that was created under the
   * same name since is left alone.
   * @returns {Promise<void>}
   * @throws {FilterError} `UNSUPPORTED` if a newer isobloom wrote the filter that has the name
   */
  delete() {
    let { space, record } = this.#caughtUp().stripes;
    return removeOwn(space, record);
  }
  /**
   * @param {number} _depth
   * @param {object} options
   * @param {(value: unknown, options: object) => string} inspect
   */
  [/* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom")](_depth, options, inspect) {
    let { space, shape } = this.#handle.stripes;
    return `RedisFilter ${inspect({ record: space.recordKey, ...shape }, options)}`;
  }
};
export {
  RedisFilter
};
