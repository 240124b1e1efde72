// js/src/redis/filter.js
import { Buffer as Buffer8 } from "node:buffer";

// js/dist/layout.js
var HEADER_FIELDS = { added: [32, "Q"] }, TALLY_FIELDS = { setBits: [0, "Q"] };

// js/src/external/header.js
import {
  allocate,
  anyArena,
  FilterError,
  planHeader,
  readShape,
  readStats,
  readStruct,
  writeOptions,
  writeStruct
} from "./internal.js";
var FORMAT_HEAD_BYTES = 64;
function checkKind(header) {
  if (header.arena.core.I(header.address)) return;
  let refusal = `a filter in Redis or shared memory cannot be of the kind "${readShape(header).kind}"`, advice = "use classic or blocked, with a capacity";
  throw new FilterError("UNSUPPORTED", `${refusal}: ${advice}`, { option: "kind" });
}
function copyHeader(header) {
  checkKind(header);
  let copy = allocate(64);
  return copy.arena.copyIn(copy.address, header, 64), copy;
}
function headerFromOptions(options) {
  return checkKind(planHeader({ kind: options.kind, capacity: 1 })), copyHeader(planHeader({ ...options, kind: options.kind ?? "classic" }, "planEmpty"));
}
function encodeHeader(header) {
  checkKind(header);
  let { arena, address } = header;
  return arena.at(215552, arena.core.s(address, 215552)).slice();
}
function decodeHeader(bytes, keyType) {
  let arena = anyArena(), options = writeOptions(arena, {
    format: "isobloom",
    maxBytes: Number.MAX_SAFE_INTEGER,
    keyType
  });
  return arena.check(arena.core.n(638752, options, -1)), arena.input.set(bytes), arena.core.o(638752, 215552, FORMAT_HEAD_BYTES, 0), arena.check(arena.core.p(638752)), copyHeader({ arena, address: 638752 });
}
function checkCombinable({ arena, address }, other) {
  arena.check(arena.core.checkCombinable(address, arena.copyHeader(other)));
}
function addedOf({ arena, address }) {
  return Math.min(readStruct(arena, address, HEADER_FIELDS).added, 9007199254740992);
}
function withAdded(header, added) {
  let { arena } = header;
  return arena.copyHeader(header), writeStruct(arena, 613520, HEADER_FIELDS, { added: Math.min(added, 9007199254740992) }), { arena, address: 613520 };
}
var Tally = class {
  /** Other calls may use the scratch space between two pieces. */
  #state = new Uint8Array(24);
  /** @param {Place} header */
  constructor(header) {
    this.header = header;
  }
  /** @param {Uint8Array} piece of at most INPUT_BYTES */
  add(piece) {
    let { arena, address } = this.header;
    arena.input.set(piece), arena.bytes.set(this.#state, 613472), arena.core.tally(address, 215552, piece.length, 613472), this.#state.set(arena.at(613472, 24));
  }
  /**
   * @param {number} added
   * @param {number} [setBits] in place of the pieces, for a classic filter
   */
  report(added, setBits) {
    let { arena, address } = withAdded(this.header, added);
    arena.bytes.set(this.#state, 613472), writeStruct(arena, 613472, TALLY_FIELDS, { setBits }), arena.core.K(address, 613472, 612960);
    let health = (
      /** @type {Health} */
      arena.readString(arena.core.health(address, 612960))
    );
    return { stats: readStats(arena), health };
  }
};

// js/src/redis/filter.js
import { integerFrom, MAKING, readOptions, storeOf as storeOf2 } from "./internal.js";

// js/src/redis/handle.js
import { Buffer as Buffer7 } from "node:buffer";
import { nextTick } from "node:process";
import { setImmediate } from "node:timers";
import { asBytes, asIndexed, digestKey, FilterError as FilterError6 } from "./internal.js";

// js/src/redis/batches.js
import { Buffer as Buffer4 } from "node:buffer";
import { digestKeys, digestListed } from "./internal.js";

// js/src/redis/errors.js
import { FilterError as FilterError2 } from "./internal.js";
function hasCode(error, ...codes) {
  return error instanceof FilterError2 && codes.includes(error.code);
}
function corrupt(finding, cause) {
  let message = `${finding}. Publish the filter again, or remove it with RedisFilter.delete`;
  return new FilterError2("CORRUPT", message, cause ? { cause } : void 0);
}
function noSuchFilter(key, finding) {
  let message = `there is no such filter: the Redis key ${key} ${finding}`;
  return new FilterError2("NOT_A_FILTER", message);
}
function publishAborted(finding) {
  return new FilterError2("MODIFIED", `the filter was not published: ${finding}`);
}
var JOURNAL_LOSSES = "a merge or over a million added keys could not be carried over, the job was silent for 10 minutes, or Redis lost its journal";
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
  return /\bWRONGTYPE\b/.test(cause?.message) ? corrupt(`the Redis key ${key} is no longer a string`, cause) : cause;
}

// js/src/redis/scripts.js
var flagged = (flag, marker) => flag + marker.slice(1), markerOf = ({ id, stamps }, index) => id + stamps[index];
var reading = (text) => ({ text, writes: !1 }), writing = (text) => ({ text, writes: !0 }), GUARD = `local key, size = KEYS[1], ARGV[1]
if redis.call('GETRANGE', key, size + 8, -1) ~= ARGV[2] then return end`, OPERATIONS = "unpack({struct.unpack(('s'):rep(ARGV[4]), ARGV[3])}, 1, ARGV[4])", GET_BITS = reading(`${GUARD}
return string.char(unpack(redis.call('BITFIELD_RO', key, ${OPERATIONS})))`), SET_BITS = writing(`${GUARD}
local old = redis.call('BITFIELD', key, 'OVERFLOW', 'SAT', 'INCRBY', 'i64', size * 8, ARGV[5],
  ${OPERATIONS})
return string.char(unpack(old, 2))`), FORMAT_BLOCK_BYTES = 32, GET_BLOCKS = reading(`${GUARD}
local blocks, call = {struct.unpack('<' .. ('I'):rep(#ARGV[3] / 4), ARGV[3])}, redis.call
blocks[#blocks] = nil
for i = 1, #blocks do
  blocks[i] = call('GETRANGE', key, blocks[i], blocks[i] + ${FORMAT_BLOCK_BYTES - 1})
end
return table.concat(blocks)`), READ = reading(`${GUARD}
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
return ARGV[2]`), EXPIRE_JOURNAL = writing(`
redis.call('PEXPIREAT', KEYS[1], redis.call('TIME')[1] * 1000 + ARGV[1])
return ''`), MAKE_JOURNAL = writing(
  `redis.call('SETRANGE', KEYS[1], 0, 'j')${EXPIRE_JOURNAL.text}`
), DROP_JOURNAL = writing(`redis.call('DEL', KEYS[1])
return ''`), JOURNAL = `local size = redis.call('STRLEN', KEYS[1])
if size == 0 then return end`, APPEND_JOURNAL = writing(`${JOURNAL}
if size - 1 + #ARGV[1] > tonumber(ARGV[2]) then return end
redis.call('SETRANGE', KEYS[1], size, ARGV[1])
return ''`), READ_JOURNAL = reading(`${JOURNAL}
return redis.call('GETRANGE', KEYS[1], ARGV[1] + 1, ARGV[1] + ARGV[2])`), IS_REPLICA = reading(`local info = redis.pcall('INFO', 'replication')
return type(info) == 'string' and info:match('role:slave') or ''`), NOW = reading(`local now = redis.call('TIME')
return string.format('%d%03d', now[1], math.floor(now[2] / 1000))`), MARKER = `${PEEK}
local marker = peek(-32)`, GET_MARKER = reading(`${MARKER}
return marker`), GET_COUNT = reading(`${MARKER}
if #marker ~= 32 or not marker:find('^[%x-]%x+$') then return '' end
return redis.call('GETRANGE', key, -40, -33)`), MAKE = writing(`${MARKER}
if marker == '' then
  local now = redis.call('TIME')
  marker = string.format('%s%010d%06d', ARGV[2], now[1], now[2])
  redis.call('SETRANGE', key, ARGV[1] + 8, marker)
end
return marker`), MARK_OUTGOING = writing(`${MARKER}
if marker == ARGV[1] and #marker == 32 and marker:find('^%x') then
  redis.call('SETRANGE', key, redis.call('STRLEN', key) - 32, '-')
end
return ''`), DROP = writing(`${MARKER}
if marker:sub(2) == ARGV[1]:sub(2) then redis.call('DEL', key) end
return ''`), HOLDS = `${MARKER}
local matches = marker ~= '' and marker:sub(1, #ARGV[1]) == ARGV[1]
local holds = matches and (#marker ~= 32 or redis.call('STRLEN', key) <= 40
  or redis.call('BITPOS', key, 1, 0, -33) >= 0)
if holds then
  local left = redis.pcall('PTTL', key)
  holds = type(left) ~= 'number' or left < 0 or left > 5000
end`, HOLDS_DATA = reading(`${HOLDS}
return holds and 'holds' or ''`), DROP_UNUSED = writing(`${HOLDS}
if matches and not holds then redis.call('DEL', key) end
return holds and 'holds' or ''`);

// js/src/redis/stripes.js
import { Buffer as Buffer3 } from "node:buffer";
import { setImmediate as nextTurn } from "node:timers/promises";
import { FilterError as FilterError4, filterOf, readShape as readShape3, Store } from "./internal.js";

// js/src/redis/client.js
import { Buffer } from "node:buffer";
import { badArgument } from "./internal.js";
var typeMapping = { 36: Buffer };
function adaptIoredis(client) {
  let { enableAutoPipelining, scaleReads = "master" } = client.options ?? {};
  return {
    async send(readOnly, script, key, args) {
      let method = readOnly ? "eval_roBuffer" : "evalBuffer";
      if (!(client.isCluster && enableAutoPipelining))
        return client[method](script, 1, key, ...args);
      let [[error, reply]] = await client.pipeline([[method, script, 1, key, ...args]]).exec();
      if (error) throw error;
      return reply;
    },
    hasEvalRo: "eval_roBuffer" in client && scaleReads === "master",
    keepsOrder: !0
  };
}
function adaptNodeRedis(client) {
  let binary = client.withTypeMapping(typeMapping);
  return {
    send: (readOnly, script, key, args) => binary[readOnly ? "evalRo" : "eval"](script, { keys: [key], arguments: args }),
    hasEvalRo: !0,
    keepsOrder: !client.execute
  };
}
function adaptSendCommand(client) {
  let options = { ...client.commandOptions, typeMapping, returnBuffers: !0 }, prefix = client._keyPrefix ?? "";
  return {
    send(readOnly, script, key, args) {
      let prefixed = typeof prefix == "string" ? prefix + key : Buffer.concat([prefix, Buffer.from(key)]), words = [readOnly ? "EVAL_RO" : "EVAL", script, "1", prefixed, ...args];
      return isCluster(client) ? client.sendCommand(prefixed, !1, words, options) : isSentinel(client) ? client.sendCommand(!1, words, options) : (client.options?.legacyMode ? client.v4 : client).sendCommand(words, options);
    },
    hasEvalRo: !0,
    // In version 5, a Sentinel client's command can pass others that wait for a lease.
    keepsOrder: !client.acquire
  };
}
var isCluster = (client) => client.nodeClient ?? client.getSlotMaster, isSentinel = (client) => client.getSentinelNode ?? client.release;
function adapt(client) {
  if (typeof client?.evalBuffer == "function" && !client.isPipeline) return adaptIoredis(client);
  if (typeof client?.withTypeMapping == "function")
    return isCluster(client) || isSentinel(client) ? adaptSendCommand(client) : adaptNodeRedis(client);
  if (typeof client?.executeScript == "function") return adaptSendCommand(client);
  throw badArgument(TypeError, "client", "a client of node-redis or ioredis, 4 or later", client);
}
var MAX_BYTES_IN_FLIGHT = 2 ** 20, NO_EVAL_RO = /\b(unknown|unsupported) command\b|^NOPERM\b.*\beval_ro\b/i, Connection = class {
  #adapter;
  #bytesInFlight = 0;
  /** @type {(() => void)[]} in order, and empty unless MAX_BYTES_IN_FLIGHT are in flight */
  #waiting = [];
  /** @param {RedisClient} client */
  constructor(client) {
    this.#adapter = adapt(client), this.keepsOrder = this.#adapter.keepsOrder;
  }
  /**
   * @param {Script} script
   * @param {string} key
   * @param {(string | Buffer)[]} args
   */
  async #send({ text, writes }, key, args) {
    let adapter = this.#adapter, readOnly = !writes && adapter.hasEvalRo, bytes = args.reduce((sum, { length }) => sum + length, text.length);
    this.#bytesInFlight += bytes;
    try {
      return await adapter.send(readOnly, text, key, args).catch((error) => {
        if (!(readOnly && NO_EVAL_RO.test(error?.message))) throw error;
        return adapter.hasEvalRo = !1, adapter.send(!1, text, key, args);
      });
    } catch (cause) {
      throw translate(cause, key);
    } finally {
      for (this.#bytesInFlight -= bytes; this.#bytesInFlight < MAX_BYTES_IN_FLIGHT && this.#waiting.length > 0; )
        this.#waiting.shift()?.();
    }
  }
  /**
   * Runs a script whose guard may fail, in which case the reply is null.
   * @param {Script} script
   * @param {string} key
   * @param {(string | Buffer)[]} args
   * @returns {Promise<Buffer | null>}
   */
  async tryRun(script, key, ...args) {
    let reply = await new Promise((resolve) => {
      let send = () => resolve(this.#send(script, key, args));
      this.#bytesInFlight < MAX_BYTES_IN_FLIGHT ? send() : this.#waiting.push(send);
    });
    if (reply === null || Buffer.isBuffer(reply)) return reply;
    throw unexpectedReply(key);
  }
  /**
   * Runs a script that always replies with a string.
   * @param {Script} script
   * @param {string} key
   * @param {(string | Buffer)[]} args
   */
  async run(script, key, ...args) {
    let reply = await this.tryRun(script, key, ...args);
    if (!reply) throw unexpectedReply(key);
    return reply;
  }
};
function integerOf(reply, key) {
  if (!/^\d+$/.test(`${reply}`)) throw unexpectedReply(key);
  return +`${reply}`;
}
var CONCURRENCY = 8;
async function runConcurrently(items, start, limit = CONCURRENCY) {
  let tasks = [];
  try {
    for (let item of items) {
      let task = start(item);
      task.catch(() => {
      }), tasks.push(task) >= limit && await tasks.at(-limit);
    }
    return await Promise.all(tasks);
  } finally {
    await Promise.allSettled(tasks);
  }
}

// js/src/redis/record.js
import { Buffer as Buffer2 } from "node:buffer";
import { randomBytes } from "node:crypto";
import { FilterError as FilterError3, readShape as readShape2 } from "./internal.js";
var LAYOUT = 2, JOURNAL_LAYOUT = 3, STRIPE_BYTES = 2 ** 22 - 128, UNKNOWN_STRIPES = Math.ceil(2 ** 34 / STRIPE_BYTES), BANKS = ["", "b"], bankOf = (record) => record.bank ?? "", spareBankOf = (record) => record.bank ? "" : "b", headerOf = ({ header }, keyType) => decodeHeader(Buffer2.from(header, "hex"), keyType), newId = () => randomBytes(16 / 2).toString("hex");
function planFilter(header) {
  return {
    id: newId(),
    segments: countStripes(header, STRIPE_BYTES),
    segmentBytes: STRIPE_BYTES,
    header: Buffer2.from(encodeHeader(header)).toString("hex")
  };
}
function vacantRecord(bank, segments) {
  return { layout: LAYOUT, state: "vacant", id: newId(), segments, bank };
}
function formatRecord(record) {
  let layout = record.job?.journal ? JOURNAL_LAYOUT : Math.min(record.layout, LAYOUT);
  return JSON.stringify({ ...record, layout });
}
var isHex = (value, length) => typeof value == "string" && value.length === length && /^[\da-f]*$/.test(value);
function isValid(fields) {
  let { layout, state, id, segments, segmentBytes, header, stamps, job } = fields, { bank = "", expires = 0, added = 0 } = fields;
  if (!((layout === 1 || layout === (job?.journal ? JOURNAL_LAYOUT : LAYOUT)) && Number.isInteger(added) && isHex(id, 16) && BANKS.includes(bank) && [segments, expires, ...job ? [job.beat, job.segments] : []].every(Number.isSafeInteger))) return !1;
  if (state === "deleting" || state === "vacant") return !0;
  let isShaped = isHex(header, 2 * FORMAT_HEAD_BYTES) && Number.isSafeInteger(segmentBytes) && segmentBytes % FORMAT_BLOCK_BYTES === 0 && segmentBytes > 0 && segments === countStripes(headerOf(fields), segmentBytes);
  return !isShaped || state === "creating" ? isShaped : state === "ready" && Array.isArray(stamps) && stamps.length === segments && stamps.every((stamp) => isHex(stamp, 16));
}
function parseRecord(stored, key) {
  if (stored.length === 0) return {};
  let finding = `the Redis key ${key} holds no sound record of a filter`, fields;
  try {
    if (fields = JSON.parse(stored.toString()), isValid(fields)) return { record: fields };
  } catch (cause) {
    return { error: !(cause instanceof FilterError3) || hasCode(cause, "CORRUPT", "NOT_A_FILTER") ? corrupt(finding, cause) : cause };
  }
  if (fields.layout > LAYOUT) {
    let message = `the Redis key ${key} has layout ${fields.layout}: a newer isobloom is needed`;
    throw new FilterError3("UNSUPPORTED", message);
  }
  return { error: corrupt(finding) };
}
var countStripes = (header, stripeBytes) => Math.ceil(readShape2(header).byteLength / stripeBytes);
function stripeSizes(record) {
  let { segments, segmentBytes } = record, { byteLength } = readShape2(headerOf(record));
  return Array.from(
    { length: segments },
    (_, index) => Math.min(segmentBytes, byteLength - index * segmentBytes)
  );
}
function* piecesOf(record, pieceBytes) {
  for (let [index, end] of stripeSizes(record).entries())
    for (let start = 0; start < end; start += pieceBytes) {
      let size = Math.min(pieceBytes, end - start);
      yield { index, start, size, offset: index * record.segmentBytes + start };
    }
}

// js/src/redis/stripes.js
var PIECE_BYTES = 65536, Replaced = class extends Error {
  /** @param {ReadyRecord} record of the new filter */
  constructor(record) {
    super("the filter was replaced"), this.record = record;
  }
}, Stripes = class {
  /** @type {Promise<{ stored: Buffer, record?: FilterRecord }> | undefined} */
  #nextRecordRead;
  /** Whether a stripe was seen with the outgoing flag, which is never taken back. */
  isOutgoing = !1;
  /**
   * @param {Keyspace} space
   * @param {ReadyRecord} record
   */
  constructor(space, record) {
    this.space = space, this.record = record, this.header = headerOf(record, space.keyType), this.shape = readShape3(this.header), this.sizes = stripeSizes(record), this.isUncounted = record.published === !0 && record.added === void 0;
    let { arena, address } = this.header;
    this.sizeChosen = arena.core.sizeChosen(address) === 1, this.inBlocks = arena.core.J(address) === 1;
  }
  /** A filter that was sized for its keys keeps its error rate by growing, which it cannot do here. */
  checkTakesKeys() {
    if (this.sizeChosen) return;
    let refusal = "this filter was published with no capacity, so it has no room for more keys", advice = "build it with a capacity, and publish it again";
    throw new FilterError4("UNSUPPORTED", `${refusal}: ${advice}`, { option: "capacity" });
  }
  /** @param {number} index */
  keyOf(index) {
    return this.space.stripeKey(bankOf(this.record), index);
  }
  /**
   * Throws `Replaced` if a publish has replaced this filter. Callers share one read of the record,
   * but never a read that began before they called.
   * @returns {Promise<{ stored: Buffer, record?: FilterRecord }>} the name's record
   */
  checkNotReplaced() {
    return this.#nextRecordRead ??= nextTurn().then(async () => {
      this.#nextRecordRead = void 0;
      let { stored, record, error } = await this.space.readRecord();
      if (hasCode(error, "UNSUPPORTED")) throw error;
      if (record?.state === "ready" && record.id !== this.record.id && record.published) throw new Replaced(record);
      return { stored, record };
    }), this.#nextRecordRead;
  }
  /**
   * Runs a guarded script.
   * @param {Script} script
   * @param {number} index
   * @param {(string | Buffer)[]} args
   * @param {number} [length] that the reply must have
   */
  async run(script, index, args, length) {
    let key = this.keyOf(index), marker = markerOf(this.record, index), tryRun = (expected) => this.space.redis.tryRun(script, key, `${this.sizes[index]}`, expected, ...args), outgoing = flagged("-", marker), tryEither = async () => await tryRun(outgoing) ?? await tryRun(marker) ?? tryRun(outgoing), reply = (this.isOutgoing ? null : await tryRun(marker)) ?? await this.#runOutgoing(key, tryEither);
    if (length !== void 0 && reply.length !== length) throw unexpectedReply(key);
    return reply;
  }
  /**
   * An outgoing stripe's reply counts only if the record still has this filter.
   * @param {string} key
   * @param {() => Promise<Buffer | null>} tryRun
   */
  async #runOutgoing(key, tryRun) {
    let { id, expires } = this.record, [reply, read] = await Promise.allSettled([tryRun(), this.checkNotReplaced()]);
    if (read.status === "rejected") throw read.reason;
    if (reply.status === "rejected") throw reply.reason;
    if (reply.value && (read.value.record?.id === id || read.value.record?.state === "vacant"))
      return this.isOutgoing = !0, reply.value;
    let { record } = await this.checkNotReplaced();
    if (await this.space.hasPassed(expires, key)) throw noSuchFilter(key, "has expired");
    if (record?.state === "ready" && record.id !== id) {
      let finding = `this handle's filter is gone, and ${this.space.recordKey} has a new one`;
      throw new FilterError4("CORRUPT", `${finding}: call RedisFilter.open again to use that`);
    }
    throw corrupt(`the Redis key ${key} was evicted, flushed, expired, deleted or made anew`);
  }
  /** @param {{ index: number, start: number, size: number }} piece */
  #read({ index, start, size }) {
    return this.run(READ, index, [`${start}`, `${start + size - 1}`], size);
  }
  /** @param {(bytes: Buffer, offset: number) => void} onPiece gets the whole payload, in order */
  #download(onPiece) {
    let last = Promise.resolve();
    return runConcurrently(piecesOf(this.record, PIECE_BYTES), (piece) => (last = Promise.all([this.#read(piece), last]).then(([bytes]) => onPiece(bytes, piece.offset)), last));
  }
  /** The sum of the stripes' counts. It checks every marker, so it throws if a stripe is lost. */
  async added() {
    return (await runConcurrently(
      this.sizes.entries(),
      ([index, start]) => this.#read({ index, start, size: 8 })
    )).reduce((sum, count) => sum + count.readBigUInt64BE(), 0n);
  }
  /** One stripe at a time, since each takes the server a millisecond or two. */
  async setBits() {
    let sum = 0;
    for (let index of this.sizes.keys())
      sum += integerOf(await this.run(COUNT_BITS, index, []), this.keyOf(index));
    return sum;
  }
  /** The server counts the set bits. A kind that needs more than that count is downloaded. */
  async report() {
    let added = Number(await this.added()), tally = new Tally(this.header);
    return this.inBlocks ? (await this.#download((bytes) => tally.add(bytes)), tally.report(added)) : tally.report(added, await this.setBits());
  }
  async snapshot() {
    let store = new Store(withAdded(this.header, Number(await this.added())));
    try {
      return await this.#download((bytes, offset) => store.write(offset, bytes)), filterOf(store);
    } catch (error) {
      throw store.dispose(), error;
    }
  }
  /** @param {LocalPayload} source */
  async merge(source) {
    this.checkTakesKeys(), checkCombinable(this.header, source.store.header), await runConcurrently(piecesOf(this.record, PIECE_BYTES), ({ index, start, size, offset }) => {
      let bytes = Buffer3.alloc(4 * Math.ceil(size / 4));
      return source.read(offset, bytes.subarray(0, size)), this.run(OR_BYTES, index, [`${start}`, bytes], 0);
    }), await this.run(SET_BITS, 0, ["", "0", `${source.added}`], 0);
  }
}, LocalPayload = class {
  /** @param {Store} store */
  constructor(store) {
    this.store = store, this.revision = store.revision, this.added = addedOf(store.header);
  }
  /**
   * @param {number} offset
   * @param {Uint8Array} target
   */
  read(offset, target) {
    if (this.store.revision !== this.revision)
      throw new FilterError4("MODIFIED", "the filter was cleared while it was sent to Redis");
    this.store.read(offset, target);
  }
};

// js/src/redis/batches.js
var POSITION_BYTES = 8, COMMAND_BITS = 1024, COMMAND_BLOCKS = 256;
function operationsOf(offsets, adding) {
  let [before, after] = adding ? ["SET\0u1\0", "\x001\0"] : ["GET\0u1\0", "\0"];
  return before + offsets.join(after + before) + after;
}
var Batch = class {
  /** @type {number[]} of all the keys */
  #positions = [];
  /** @type {number[]} 1 for each key to add, and 0 for each to look up */
  adding = [];
  /** @type {Map<number, unknown>} by key: a command that fails gives an error to its own keys only */
  errors = /* @__PURE__ */ new Map();
  /** @param {Stripes} stripes */
  constructor(stripes) {
    this.stripes = stripes, this.hashes = stripes.shape.hashes;
  }
  /**
   * @param {number} count of digests in the DIGESTS of the header's arena, with at most 16,384 positions
   * @param {boolean} adding
   */
  pushDigests(count, adding) {
    let { arena, address } = this.stripes.header;
    arena.core.positions(address, 199168, count, 281088);
    for (let i = 0, end = count * this.hashes; i < end; i++)
      this.#positions.push(arena.readUint64(281088 + i * POSITION_BYTES));
    for (let i = 0; i < count; i++) this.adding.push(Number(adding));
  }
  /**
   * Fills an empty batch. A bad key throws, with the keys before it pushed.
   * @param {Indexed} keys
   * @param {number} firstIndex of these keys in the user's list
   * @param {boolean} adding
   */
  pushList(keys, firstIndex, adding) {
    let headerOf2 = () => this.stripes.header;
    try {
      digestKeys(headerOf2, keys, (_, count) => this.pushDigests(count, adding));
    } catch (error) {
      throw digestListed(headerOf2(), keys[this.adding.length], firstIndex + this.adding.length), error;
    }
  }
  /**
   * A key's bits in one stripe always go in one command, so of racing adds only one finds it new.
   * @param {number} bitsOfKey how many of each key's bits to take
   * @param {number} limit of a command's offsets, which its last key may pass
   * @returns {Generator<Command>} for each stripe, in the order of the keys
   */
  *#commands(bitsOfKey, limit) {
    let { adding, hashes } = this, stripeBits = 8 * this.stripes.record.segmentBytes, latest = /* @__PURE__ */ new Map();
    for (let key = 0; key < adding.length; key++)
      for (let i = 0; i < bitsOfKey; i++) {
        let position = this.#positions[key * hashes + i], index = Math.floor(position / stripeBits), command = latest.get(index);
        (!command || command.owners.length >= limit && command.owners.at(-1) !== key) && (command && (yield command), command = { index, offsets: [], owners: [], adds: 0, counted: 0 }, latest.set(index, command)), command.offsets.push((position - index * stripeBits ^ 7) >>> 0), command.owners.push(key), command.adds += adding[key], i === 0 && (command.counted += adding[key]);
      }
    yield* latest.values();
  }
  /**
   * @param {Command} command
   * @returns {Promise<Uint8Array>} the bit that was at each offset
   */
  async #sendBits({ index, offsets, owners, adds, counted }) {
    let { length } = offsets, args = [adds === 0 || adds === length ? operationsOf(offsets, adds) : offsets.map((offset, i) => operationsOf([offset], this.adding[owners[i]])).join(""), `${3 * length + adds}`], bits = await (adds === 0 ? this.stripes.run(GET_BITS, index, args, length) : this.stripes.run(SET_BITS, index, [...args, `${counted}`], length));
    if (bits.some((bit) => bit > 1)) throw unexpectedReply(this.stripes.keyOf(index));
    return bits;
  }
  /**
   * Looks up keys whose bits lie in one block each. One read of the block is cheaper than its 8 bits.
   * @param {Command} command with one offset for each key
   * @returns {Promise<number[]>} 1 for each key that has all its bits
   */
  async #sendBlocks({ index, offsets, owners }) {
    let starts = Buffer4.allocUnsafe(4 * offsets.length);
    for (let i = 0; i < offsets.length; i++)
      starts.writeUInt32LE(offsets[i] >>> 3 & -FORMAT_BLOCK_BYTES, 4 * i);
    let size = FORMAT_BLOCK_BYTES * owners.length, blocks = await this.stripes.run(GET_BLOCKS, index, [starts], size);
    return owners.map((key, i) => {
      let found = 1;
      for (let at = key * this.hashes, end = at + this.hashes; at < end; at++) {
        let bit = this.#positions[at] & 8 * FORMAT_BLOCK_BYTES - 1;
        found &= blocks[i * FORMAT_BLOCK_BYTES + (bit >> 3)] >> (bit & 7);
      }
      return found;
    });
  }
  /**
   * Leaves failures in `errors`, but throws `Replaced`.
   * @param {boolean} inOrder whether keys must take effect in order, even if the client may reorder
   * @returns {Promise<Uint8Array>} 1 for each key that was present
   */
  async send(inOrder) {
    let present = new Uint8Array(this.adding.length).fill(1), byBlock = this.stripes.inBlocks && !this.adding.includes(1), replaced, run = async (command) => {
      try {
        let found = await (byBlock ? this.#sendBlocks(command) : this.#sendBits(command));
        for (let i = 0; i < found.length; i++) present[command.owners[i]] &= found[i];
      } catch (error) {
        error instanceof Replaced && (replaced = error);
        for (let key of command.owners) this.errors.set(key, error);
      }
    }, pending = [], last = [], commands = byBlock ? this.#commands(1, COMMAND_BLOCKS) : this.#commands(this.hashes, COMMAND_BITS);
    for (let command of commands) {
      let running = last[command.index]?.then(() => run(command)) ?? run(command);
      inOrder && !this.stripes.space.redis.keepsOrder && (last[command.index] = running), pending.push(running);
    }
    if (await Promise.all(pending), replaced) throw replaced;
    return present;
  }
  /** As `send`, but throws any failure. */
  async sendAll(inOrder = !1) {
    let present = await this.send(inOrder);
    if (this.errors.size > 0) throw this.errors.values().next().value;
    return present;
  }
};

// js/src/redis/journal.js
import { Buffer as Buffer6 } from "node:buffer";
import { createHash } from "node:crypto";
import { setTimeout as sleep2 } from "node:timers/promises";
import { digestKeys as digestKeys2, FilterError as FilterError5 } from "./internal.js";

// js/src/redis/job.js
import { Buffer as Buffer5 } from "node:buffer";
import { setTimeout as sleep } from "node:timers/promises";
var LEASE_MS = 2e3, HEARTBEAT_MS = LEASE_MS / 10, POLL_MS = 50;
async function isJobDead(space, stored) {
  for (let polls = 0; polls < LEASE_MS / POLL_MS; polls++)
    if (await sleep(POLL_MS), !await space.isRecordUnchanged(stored)) return !1;
  return !0;
}
var UPLOAD_BYTES = 2 ** 19, lostDraft = (key) => publishAborted(`the Redis key ${key} was evicted, or lost writes in a failover`), Job = class {
  /** @type {JobField} what the next heartbeat writes */
  field;
  hasJournal = !1;
  #lastBeat = 0;
  /** @type {{ key: string, size: number, marker: string }[]} the stripes made so far */
  #drafts = [];
  /**
   * @param {Keyspace} space
   * @param {Buffer} stored
   * @param {FilterRecord} record the record to store the job in. It has no job, or a dead one
   */
  constructor(space, stored, record) {
    this.space = space, this.stored = stored, this.record = record, this.field = { id: newId(), beat: 0, segments: record.job?.segments ?? 0 };
  }
  /**
   * @param {FilterRecord} record
   * @param {JobField} field
   * @returns {Promise<boolean>} false if someone else has changed the record
   */
  async #swap(record, field) {
    let job = { ...field, beat: field.beat + 1 }, now = await this.space.swapRecord(this.stored, { ...record, job });
    return `${now}` !== formatRecord({ ...record, job }) ? !1 : (this.stored = now, this.record = record, this.field = job, this.#lastBeat = performance.now(), !0);
  }
  async claim() {
    let { job: dead } = this.record;
    return await this.#swap(this.record, this.field) ? (dead && await this.space.redis.run(DROP_JOURNAL, this.space.journalKey(dead)), !0) : !1;
  }
  /** Writes a heartbeat, with a new record if one is given. Throws if the lease is lost. */
  async heartbeat(record = this.record, field = this.field) {
    if (await this.#swap(record, field)) return !0;
    let causes = "another process took this job for dead, or the record was deleted or lost", more = this.field.journal ? `. Or ${JOURNAL_LOSSES}` : "";
    throw publishAborted(`the Redis key ${this.space.recordKey} changed, because ${causes}${more}`);
  }
  async heartbeatIfDue() {
    performance.now() - this.#lastBeat > HEARTBEAT_MS && await this.heartbeat();
  }
  markOutgoing() {
    let { space, record } = this;
    return space.sweep(bankOf(record), record.segments, MARK_OUTGOING, () => this.heartbeat());
  }
  #clearSpareBank() {
    let { space, record, field } = this;
    return space.sweep(spareBankOf(record), field.segments, DROP, () => this.heartbeat());
  }
  /** Clears the spare bank, which holds drafts or the replaced filter, and gives up the lease. */
  async finish() {
    await this.#clearSpareBank(), await this.release();
  }
  async #dropJournal() {
    this.hasJournal && await this.space.redis.run(DROP_JOURNAL, this.space.journalKey(this.field));
  }
  async release() {
    await this.#dropJournal();
    let { job: _, ...record } = this.record;
    await this.space.swapRecord(this.stored, record.state === "vacant" ? void 0 : record);
  }
  /** @param {StripePlan} plan */
  async #makeDrafts(plan) {
    let { space } = this, start = flagged("+", plan.id);
    this.field.segments = plan.segments;
    for (let [index, size] of stripeSizes(plan).entries()) {
      let key = space.stripeKey(spareBankOf(this.record), index);
      for (; this.#drafts.length === index; ) {
        let marker = await space.redis.run(MAKE, key, `${size}`, start);
        if (marker.length === 0) throw unexpectedReply(key);
        let isOurs = marker.length === 32 && `${marker}`.startsWith(start);
        isOurs && this.#drafts.push({ key, size, marker: `${marker}` }), await this.heartbeat(), isOurs || await space.redis.run(DROP, key, marker);
      }
    }
  }
  /**
   * @param {Script} script
   * @param {number} index
   * @param {(string | Buffer)[]} args
   */
  async #writeDraft(script, index, ...args) {
    let { key, size, marker } = this.#drafts[index];
    if (await this.heartbeatIfDue(), !await this.space.redis.tryRun(script, key, `${size}`, marker, ...args))
      throw await this.heartbeat(), lostDraft(key);
  }
  /**
   * Makes, fills and seals the new stripes.
   * @param {NewFilter} next
   * @returns {Promise<ReadyRecord>}
   */
  async #upload({ plan, source, ttl }) {
    if (await this.#makeDrafts(plan), source)
      for (let { index, start, size, offset } of piecesOf(plan, UPLOAD_BYTES)) {
        let bytes = Buffer5.alloc(size);
        source.read(offset, bytes), await this.#writeDraft(FILL, index, `${start}`, bytes);
      }
    let expires = ttl && Math.min(await this.space.now() + ttl, Number.MAX_SAFE_INTEGER), stamps = this.#drafts.map(({ marker }) => marker.slice(16));
    for (let [index, { size }] of this.#drafts.entries()) {
      let count = Buffer5.alloc(8);
      source && index === 0 && count.writeBigInt64BE(BigInt(source.added));
      let trailer = Buffer5.concat([count, Buffer5.from(markerOf({ id: plan.id, stamps }, index))]), filled = source ? size : 0;
      await this.#writeDraft(SEAL, index, trailer, `${filled}`, ...expires ? [`${expires}`] : []);
    }
    let bank = spareBankOf(this.record), origin = source && { published: (
      /** @type {const} */
      !0
    ), added: source.added };
    return { layout: LAYOUT, state: "ready", ...plan, stamps, bank, expires, ...origin };
  }
  /**
   * Checks that no new stripe was evicted or lost before the switch. On a single primary, a later
   * failover that loses a stripe also loses the heartbeat written here, which aborts the job.
   * @param {ReadyRecord} record
   */
  async #checkSealed(record) {
    await this.heartbeat(), await runConcurrently(this.#drafts.entries(), async ([index, { key }]) => {
      if (`${await this.space.redis.run(GET_MARKER, key)}` !== markerOf(record, index) && !await this.space.hasPassed(record.expires, key))
        throw lostDraft(key);
    });
  }
  /**
   * Removes a failed job's drafts, unless the switch happened and only its reply was lost.
   * @param {string | undefined} id of its filter
   * @returns {Promise<ReadyRecord | undefined>} the new record, if the switch happened
   */
  async #rollBack(id) {
    let { stored, record } = await this.space.readRecord(), hasLease = record?.job?.id === this.field.id;
    if (hasLease && Object.assign(this, { stored, record, field: record.job }), record?.state === "ready" && record.id === id) return record;
    if (hasLease) await this.finish();
    else {
      for (let { key, marker } of this.#drafts) await this.space.redis.run(DROP, key, marker);
      await this.#dropJournal();
    }
  }
  /**
   * Takes the steps that follow `claim`.
   * @param {() => Promise<NewFilter>} prepare
   * @returns {Promise<ReadyRecord>}
   */
  async install(prepare) {
    let record;
    try {
      await this.#clearSpareBank();
      let next = await prepare();
      record = await this.#upload(next), await this.#checkSealed(record), this.hasJournal || await this.markOutgoing(), next.catchUp && (await next.catchUp(record), await this.heartbeat(this.record, { ...this.field, closing: !0 }), await next.catchUp(record));
      let { id, beat } = this.field;
      await this.heartbeat(record, { id, beat, segments: this.record.segments });
    } catch (error) {
      if (record = await this.#rollBack(record?.id).catch(() => {
      }), !record) throw error;
    }
    return await this.finish().catch(() => {
    }), record;
  }
};
async function cancelJob(space, stored, record) {
  let job = new Job(space, stored, record);
  await job.claim() && await job.finish().catch((error) => {
    if (!hasCode(error, "MODIFIED")) throw error;
  });
}

// js/src/redis/journal.js
var TAG_BYTES = 8, ENTRY_BYTES = 32 + TAG_BYTES, PIECE_BYTES2 = 512 * ENTRY_BYTES, MAX_BYTES = 2 ** 20 * ENTRY_BYTES, EXPIRY_MS = 6e5;
function tagOf({ shape: { scheme, seed, keyType, ignoreCase } }) {
  let hashing = `${scheme} ${seed} ${keyType} ${ignoreCase}`;
  return createHash("sha256").update(hashing).digest().subarray(0, TAG_BYTES);
}
function entriesOf(stripes, keys) {
  let tag = tagOf(stripes), parts = [];
  return digestKeys2(
    () => stripes.header,
    keys,
    ({ bytes }, count) => {
      for (let at = 199168; count-- > 0; at += 32)
        parts.push(bytes.slice(at, at + 32), tag);
    }
  ), Buffer6.concat(parts);
}
var backlogs = /* @__PURE__ */ new Set();
function noteInBacklogs(stripes, keys) {
  let { client, recordKey } = stripes.space;
  for (let backlog of backlogs) {
    if (backlog.space.client !== client || backlog.space.recordKey !== recordKey) continue;
    let entries = keys && entriesOf(stripes, keys);
    backlog.size += entries?.length ?? 1 / 0, entries && backlog.size <= MAX_BYTES && backlog.entries.push(entries);
  }
}
async function withJournal(job, backlog, build) {
  let { redis } = job.space, key = job.space.journalKey(job.field);
  if (job.hasJournal = !0, await redis.run(MAKE_JOURNAL, key, `${EXPIRY_MS}`), await job.heartbeat(job.record, { ...job.field, journal: !0 }), await job.markOutgoing(), backlogs.delete(backlog), backlog.size > MAX_BYTES) throw publishAborted(JOURNAL_LOSSES);
  let entries = Buffer6.concat(backlog.entries.splice(0));
  for (let at = 0; at < entries.length; at += PIECE_BYTES2) {
    await job.heartbeatIfDue();
    let args = [entries.subarray(at, at + PIECE_BYTES2), `${MAX_BYTES}`];
    if (!await redis.tryRun(APPEND_JOURNAL, key, ...args)) throw publishAborted(JOURNAL_LOSSES);
  }
  let built = new AbortController(), stopped = (async () => {
    for (; await sleep2(HEARTBEAT_MS, !0, { signal: built.signal }).catch(() => !1); )
      await job.heartbeat(), await redis.run(EXPIRE_JOURNAL, key, `${EXPIRY_MS}`);
  })().catch(() => {
  });
  try {
    return await build();
  } finally {
    built.abort(), await stopped;
  }
}
function journalReplayer(job) {
  let { space } = job, key = space.journalKey(job.field), done = 0;
  return async (record) => {
    let stripes = new Stripes(space, record), { arena, address } = stripes.header, tag = tagOf(stripes);
    for (let isLast = !1; !isLast; ) {
      await job.heartbeatIfDue();
      let entries = await space.redis.tryRun(READ_JOURNAL, key, `${done}`, `${PIECE_BYTES2}`);
      if (!entries) throw publishAborted(JOURNAL_LOSSES);
      let batch = new Batch(stripes);
      for (let at = 0; at < entries.length; at += ENTRY_BYTES) {
        if (!tag.equals(entries.subarray(at + 32, at + ENTRY_BYTES))) {
          let refusal = "the filter was not published: keys that were added meanwhile need", needs = "the old filter's scheme, seed, keyType and ignoreCase";
          throw new FilterError5("INCOMPATIBLE", `${refusal} ${needs}`);
        }
        arena.bytes.set(entries.subarray(at, at + 32), 199168), batch.pushDigests(1, !0);
      }
      await batch.sendAll().catch(async (error) => {
        throw await job.heartbeat(), hasCode(error, "CORRUPT") ? publishAborted("Redis lost a part of it") : error;
      }), done += entries.length, isLast = entries.length < PIECE_BYTES2;
    }
    done === 0 || stripes.sizeChosen || arena.check(arena.core.B(address, await stripes.setBits()));
  };
}
async function append(stripes, journalKey, keys) {
  for (let start = 0; start < keys.length; start += 512) {
    let args = [entriesOf(stripes, keys.slice(start, start + 512)), `${MAX_BYTES}`];
    if (!await stripes.space.redis.tryRun(APPEND_JOURNAL, journalKey, ...args)) return !1;
  }
  return !0;
}
async function markAddedTo(stripes) {
  for (; stripes.isUncounted; ) {
    let { stored, record } = await stripes.checkNotReplaced();
    if (record?.job?.journal) return;
    record?.id === stripes.record.id && record.published && record.added === void 0 ? await stripes.space.swapRecord(stored, { ...record, added: 0 }) : stripes.isUncounted = !1;
  }
}
async function protectAdded(stripes, keys) {
  let { space } = stripes;
  await markAddedTo(stripes);
  let appendedTo;
  for (; stripes.isOutgoing; ) {
    let { stored, record } = await stripes.checkNotReplaced(), job = record?.job;
    if (job?.closing) {
      if (!await isJobDead(space, stored)) continue;
    } else {
      if (!job?.journal || job.id === appendedTo)
        return;
      if (keys && await append(stripes, space.journalKey(job), keys)) {
        appendedTo = job.id;
        continue;
      }
    }
    await cancelJob(
      space,
      stored,
      /** @type {NonNullable<typeof record>} */
      record
    );
  }
}

// js/src/redis/handle.js
var ROUND_POSITIONS = 2 ** 14, ROUNDS_AT_ONCE = 2, CHUNK_KEYS = 2 ** 16, CHUNK_BYTES = 2 ** 24, spentIterators = /* @__PURE__ */ new WeakSet();
function copyKey(key) {
  let bytes = typeof key == "object" && key?.byteLength > 0 && asBytes(key);
  return bytes ? new Uint8Array(bytes) : key;
}
function* chunksOf(keys) {
  let indexed = asIndexed(keys);
  if (indexed) {
    yield Array.isArray(indexed) ? Array.from(indexed, copyKey) : indexed.slice();
    return;
  }
  let chunk = [], size = 0;
  try {
    for (let key of keys)
      size += key?.byteLength ?? key?.length ?? 0, !(chunk.push(copyKey(key)) < CHUNK_KEYS && size < CHUNK_BYTES) && (yield chunk, chunk = [], size = 0);
  } catch (error) {
    throw yield chunk, error;
  }
  yield chunk;
}
var BYTES_PER_READ = 100, MAX_DOWNLOAD_BYTES = 2 ** 27, MIN_DOWNLOAD_KEYS = 256;
function isDownloadFaster({ shape, inBlocks }, count) {
  let bytes = count * (inBlocks ? 1 : shape.hashes) * BYTES_PER_READ;
  return count >= MIN_DOWNLOAD_KEYS && shape.byteLength <= Math.min(bytes, MAX_DOWNLOAD_BYTES);
}
async function lookUpLocally(stripes, keys) {
  let filter = await stripes.snapshot();
  try {
    return filter.hasEach(keys);
  } catch {
    return;
  } finally {
    filter.dispose();
  }
}
async function keepAdded(stripes, keys) {
  keys.length !== 0 && await protectAdded(stripes, keys).catch((error) => {
    if (!(error instanceof Replaced)) throw error;
    return new Handle(new Stripes(stripes.space, error.record)).use((current) => probeChunk(current, keys, 0, { adding: !0 }));
  });
}
async function probeChunk(stripes, keys, firstIndex, { adding, inOrder = !1 }) {
  adding && stripes.checkTakesKeys();
  let local = !adding && isDownloadFaster(stripes, keys.length) && await lookUpLocally(stripes, keys);
  if (local) return local;
  let roundKeys = Math.floor(ROUND_POSITIONS / stripes.shape.hashes), badKey;
  function* rounds() {
    for (let start = 0; start < keys.length && !badKey; start += roundKeys) {
      let batch = new Batch(stripes);
      try {
        batch.pushList(keys.slice(start, start + roundKeys), firstIndex + start, adding);
      } catch (error) {
        badKey = error;
      }
      adding && noteInBacklogs(stripes, keys.slice(start, start + batch.adding.length)), yield batch;
    }
  }
  let atOnce = inOrder && !stripes.space.redis.keepsOrder ? 1 : ROUNDS_AT_ONCE, answers = Buffer7.concat(
    await runConcurrently(rounds(), (batch) => batch.sendAll(inOrder), atOnce)
  );
  if (adding && await keepAdded(stripes, keys.slice(0, answers.length)), badKey) throw badKey;
  return answers;
}
var keysOf = (calls) => calls.map(({ key }) => key);
async function answer(stripes, calls) {
  let local = !calls.some((call) => call.adding) && isDownloadFaster(stripes, calls.length) && await lookUpLocally(stripes, keysOf(calls));
  if (local) {
    for (let i = 0; i < calls.length; i++) calls[i].resolve(local[i] === 1);
    return [];
  }
  let batch = new Batch(stripes), sent = [], refused = [];
  for (let call of calls)
    try {
      call.adding && stripes.checkTakesKeys(), digestKey(stripes.header, call.key), batch.pushDigests(1, call.adding), sent.push(call);
    } catch (error) {
      refused.push({ call, error });
    }
  let hasAdds = batch.adding.includes(1);
  hasAdds && noteInBacklogs(stripes, keysOf(sent.filter((call) => call.adding)));
  let present = await batch.send(hasAdds), replaced = refused.length > 0 && await stripes.checkNotReplaced().catch((error) => error);
  if (replaced instanceof Replaced) throw replaced;
  let added = sent.filter((call, i) => call.adding && !batch.errors.has(i));
  await keepAdded(stripes, keysOf(added)).catch((error) => {
    for (let call of added) call.reject(error);
  });
  for (let { call, error } of refused) call.reject(error);
  let unanswered = [];
  for (let [i, call] of sent.entries())
    batch.errors.has(i) ? hasAdds && !call.adding ? unanswered.push(call) : call.reject(batch.errors.get(i)) : call.resolve(present[i] === (call.adding ? 0 : 1));
  return unanswered;
}
var TOUCH_MS = 250, dependsOnShape = (error) => error instanceof TypeError || error instanceof RangeError || hasCode(error, "INCOMPATIBLE") || error instanceof FilterError6 && error.option === "capacity", Handle = class {
  #lastTouch = performance.now();
  /** @type {Call[]} */
  #waiting = [];
  #batchesInFlight = 0;
  /** @param {Stripes} stripes */
  constructor(stripes) {
    this.stripes = stripes;
  }
  /**
   * Runs `work` on the current filter, and again on the new one if a publish replaces it meanwhile.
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
        let replaced = dependsOnShape(error) ? await stripes.checkNotReplaced().catch((found) => found) : error;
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
    redis.run(GET_RECORD, recordKey).catch(() => {
    });
  }
  /**
   * @param {Iterable<unknown>} keys
   * @param {Mode} mode
   * @param {(present: Uint8Array) => void} onResult gets the answers, some at a time and in order
   */
  async probeList(keys, mode, onResult) {
    if (spentIterators.has(keys)) {
      let advice = "pass an array, or a new iterator that starts from the first key";
      throw new TypeError(`a call that failed has already read from this iterator: ${advice}`);
    }
    let firstIndex = 0;
    try {
      for (let chunk of chunksOf(keys))
        onResult(await this.use((stripes) => probeChunk(stripes, chunk, firstIndex, mode))), firstIndex += chunk.length;
    } catch (error) {
      throw typeof Object(keys).next == "function" && spentIterators.add(keys), error;
    }
  }
  /**
   * Gathers the `add` and `has` calls of one tick into a batch.
   * @param {unknown} key
   * @param {boolean} adding
   * @returns {Promise<boolean>} what `add` or `has` gives
   */
  call(key, adding) {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ key: copyKey(key), adding, resolve, reject }) > 1 || nextTick(() => this.#batchesInFlight > 0 ? setImmediate(() => this.flush()) : this.flush());
    });
  }
  /** Sends the calls that wait, before anything that is sent later. It never rejects. */
  async flush() {
    let calls = this.#waiting.splice(0);
    this.#batchesInFlight++;
    try {
      for (let left = calls; left.length > 0; )
        left = await this.use((stripes) => answer(stripes, left));
    } catch (error) {
      for (let { reject } of calls) reject(error);
    }
    this.#batchesInFlight--;
  }
};

// js/src/redis/keyspace.js
import { badArgument as badArgument2, FilterError as FilterError7 } from "./internal.js";
function escapeName(name) {
  return name.replace(
    /[^\w.:-]/g,
    (unit) => `%${unit.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}
var SWEEP_KEYS = 64, Keyspace = class {
  #stem;
  /**
   * @param {RedisClient} client
   * @param {string} name
   * @param {KeyType} [keyType] of a filter that does not store its own
   */
  constructor(client, name, keyType) {
    if (this.client = client, this.keyType = keyType, this.redis = new Connection(client), typeof name != "string") throw badArgument2(TypeError, "name", "a string", name);
    this.#stem = `isobloom:${escapeName(name)}:`, this.recordKey = `${this.#stem}record`;
  }
  /**
   * @param {Bank} bank
   * @param {number} index
   */
  stripeKey(bank, index) {
    return this.#stem + bank + index;
  }
  /** @param {Bank} bank */
  stripeKeys(bank, length = SWEEP_KEYS, first = 0) {
    return Array.from({ length }, (_, i) => this.stripeKey(bank, first + i));
  }
  /** @param {{ id: string }} job */
  journalKey({ id }) {
    return `${this.#stem}journal-${id}`;
  }
  /** The record, and its bytes as they are stored, which are empty if there is none. */
  async readRecord() {
    let stored = await this.redis.run(GET_RECORD, this.recordKey);
    return { stored, ...parseRecord(stored, this.recordKey) };
  }
  /** @param {Buffer} stored */
  async isRecordUnchanged(stored) {
    return stored.equals(await this.redis.run(GET_RECORD, this.recordKey));
  }
  /**
   * Compare-and-swap: replaces or removes the record if it still equals `stored`.
   * Returns the record that is there afterwards.
   * @param {Buffer} stored
   * @param {FilterRecord} [next]
   */
  swapRecord(stored, next) {
    let expiry = next?.expires && !next.job ? [`${next.expires}`] : [], text = next ? formatRecord(next) : "";
    return this.redis.run(SWAP_RECORD, this.recordKey, stored, text, ...expiry);
  }
  /** A replica can lag, and would then answer "absent" for a key that was just added. */
  async checkPrimary() {
    if ((await this.redis.run(IS_REPLICA, this.recordKey)).length === 0) return;
    let message = "the client is connected to a replica, which may lack the newest keys";
    throw new FilterError7("UNSUPPORTED", `${message}: connect it to the primary`);
  }
  /** The time on a key's server, in milliseconds. */
  async now(key = this.recordKey) {
    return integerOf(await this.redis.run(NOW, key), key);
  }
  /**
   * Whether `expires` has passed on the key's server.
   * @param {number | undefined} expires
   */
  async hasPassed(expires, key = this.recordKey) {
    return expires !== void 0 && await this.now(key) >= expires;
  }
  /**
   * Those of the keys that exist, with their markers.
   * @param {string[]} keys
   */
  async findStripes(keys) {
    return (await runConcurrently(
      keys,
      async (key) => ({ key, marker: await this.redis.run(GET_MARKER, key) }),
      // A pool would open a connection for each.
      this.redis.keepsOrder ? 1 / 0 : void 0
    )).filter(({ marker }) => marker.length > 0);
  }
  /**
   * Runs a script on every stripe of a bank, including any past `count`. Each is changed only if it
   * still has the marker that was read while the record stood, so a stalled process cannot touch a
   * newer filter.
   * @param {Bank} bank
   * @param {number} count
   * @param {Script} script takes the marker
   * @param {() => Promise<boolean>} isRecordUnchanged
   */
  async sweep(bank, count, script, isRecordUnchanged) {
    for (let first = 0, end = Math.max(count, 1); first < end; first += SWEEP_KEYS) {
      let found = await this.findStripes(this.stripeKeys(bank, SWEEP_KEYS, first));
      if (!await isRecordUnchanged()) return;
      await runConcurrently(found, ({ key, marker }) => this.redis.run(script, key, marker)), found.length > 0 && (end = Math.max(end, first + SWEEP_KEYS + 1));
    }
  }
};

// js/src/redis/lifecycle.js
import { FilterError as FilterError8, storeOf } from "./internal.js";
var MAX_ATTEMPTS = 3;
async function hasExpired(space, { job, expires }) {
  return job !== void 0 && space.hasPassed(expires);
}
async function open(space) {
  let { stored, record, error } = await space.readRecord();
  if (error) throw error;
  if (!record)
    throw await checkOrphansEmpty(space, stored), noSuchFilter(space.recordKey, "does not exist");
  if (record.state !== "ready")
    throw noSuchFilter(space.recordKey, `says that it is in the state "${record.state}"`);
  if (await hasExpired(space, record)) throw noSuchFilter(space.recordKey, "has expired");
  return record;
}
async function checkOrphansEmpty(space, stored, count = SWEEP_KEYS, script = HOLDS_DATA) {
  let orphans = await space.findStripes(BANKS.flatMap((bank) => space.stripeKeys(bank, count)));
  orphans.length === 0 || stored && !await space.isRecordUnchanged(stored) || await runConcurrently(orphans, async ({ key, marker }) => {
    if ((await space.redis.run(script, key, marker)).length !== 0)
      throw corrupt(`the Redis key ${space.recordKey} is lost, but ${key} still holds data`);
  });
}
async function create(space, header, ttl) {
  for (let attempts = 0; ; ) {
    let { stored, record, error } = await space.readRecord();
    if (error) throw error;
    if (!record || record.state === "creating") {
      if (attempts === MAX_ATTEMPTS) break;
      try {
        let made = await createEmpty(space, stored, record?.segments ?? 0, header, ttl);
        if (!made) continue;
        if (ttl) return made;
      } catch (error2) {
        if (!hasCode(error2, "MODIFIED")) throw error2;
      }
      attempts++;
    } else if (record.state === "deleting")
      await finishRemoval(space, stored, record);
    else if (record.state !== "ready")
      await isJobDead(space, stored) && await cancelJob(space, stored, record);
    else if (await hasExpired(space, record))
      await isJobDead(space, stored) && await startRemoval(space, stored, record);
    else if (checkCombinable(headerOf(record), header), await isWhole(space, stored, record)) return record;
  }
  let finding = `the Redis key ${space.recordKey} vanished ${MAX_ATTEMPTS} times during create`;
  throw new FilterError8("OUT_OF_MEMORY", `${finding}: Redis may be evicting keys at maxmemory`);
}
async function createEmpty(space, stored, halfMade, header, ttl) {
  let plan = planFilter(header), count = Math.max(plan.segments, halfMade, SWEEP_KEYS);
  await checkOrphansEmpty(space, stored, count);
  let job = new Job(space, stored, vacantRecord("b", 0));
  if (await job.claim()) {
    try {
      await checkOrphansEmpty(space, job.stored, count, DROP_UNUSED);
    } catch (error) {
      throw await job.release(), error;
    }
    return job.install(async () => ({ plan, ttl }));
  }
}
async function isWhole(space, stored, record) {
  try {
    return await new Stripes(space, record).added(), !0;
  } catch (error) {
    if (hasCode(error, "NOT_A_FILTER"))
      record.job || await startRemoval(space, stored, record);
    else if (await space.isRecordUnchanged(stored))
      throw error;
    return !1;
  }
}
async function recordToReplace(space, record) {
  if (record?.state === "creating") return vacantRecord("", record.segments);
  if (record) return record;
  let found = await space.findStripes(space.stripeKeys("b"));
  return vacantRecord(found.length > 0 ? "b" : "", 0);
}
async function addedBefore({ space, record }) {
  try {
    return record.state === "ready" ? await new Stripes(space, record).added() : (await checkOrphansEmpty(space), 0n);
  } catch (error) {
    if (hasCode(error, "CORRUPT")) return;
    if (hasCode(error, "NOT_A_FILTER") || error instanceof Replaced) return 0n;
    throw error;
  }
}
function addedChecker(job) {
  let { space, record } = job, { state, published, added = published ? void 0 : 0 } = record, built = state === "ready" ? added : void 0;
  return async () => {
    let total;
    if (state === "ready" && added !== void 0)
      total = await addedBefore(job) ?? 0;
    else {
      let keys = space.stripeKeys(bankOf(record), record.segments || SWEEP_KEYS), counts = await runConcurrently(keys, async (key) => {
        let count = await space.redis.run(GET_COUNT, key);
        return count.length === 8 ? count.readBigUInt64BE() : 0n;
      });
      built ??= counts[0], total = counts.reduce((sum, count) => sum + count);
    }
    if (total <= (built ?? 0)) return;
    throw publishAborted(
      `keys were added to the one at ${space.recordKey}, and could be lost: pass a function that reads the keys, as in publish(client, name, async () => Filter.from(await readKeys(), { capacity }))`
    );
  };
}
function readFilter(filter, argument) {
  let store = storeOf(filter, argument), plan = planFilter(withAdded(store.header, 0)), source = new LocalPayload(store);
  return { plan, source, isBlank: !store.sizeChosen && source.added === 0 };
}
async function takeTurn(space) {
  for (; ; ) {
    let { stored, record } = await space.readRecord();
    if (record?.state === "deleting")
      await finishRemoval(space, stored, record);
    else if (!record?.job || await isJobDead(space, stored)) {
      let job = new Job(space, stored, await recordToReplace(space, record));
      if (await job.claim()) return job;
    }
  }
}
async function publish(space, filter, ttl) {
  let given = typeof filter == "function" ? void 0 : readFilter(filter, "filter"), build = (
    /** @type {() => unknown} */
    filter
  ), backlog = { space, entries: [], size: 0 };
  given || backlogs.add(backlog);
  try {
    let job = await takeTurn(space);
    return await job.install(async () => {
      let { isBlank, ...next } = given ?? readFilter(await withJournal(job, backlog, build), "what build gives");
      if (isBlank && await addedBefore(job) !== 0n) {
        let refusal = `a filter of no keys would replace ${space.recordKey}, which has keys`, advice = "to empty it on purpose, give the new filter a capacity";
        throw new FilterError8("INCOMPATIBLE", `${refusal}: ${advice}`);
      }
      if (!given) return { ...next, ttl, catchUp: journalReplayer(job) };
      let checkNothingAdded = addedChecker(job);
      return await checkNothingAdded(), { ...next, ttl, catchUp: checkNothingAdded };
    });
  } finally {
    backlogs.delete(backlog);
  }
}
async function startRemoval(space, stored, record) {
  let { id = newId(), segments: inUse = UNKNOWN_STRIPES, job } = record ?? {};
  job && await space.redis.run(DROP_JOURNAL, space.journalKey(job));
  let segments = Math.max(inUse, job?.segments ?? 0);
  return space.swapRecord(stored, { layout: LAYOUT, state: "deleting", id, segments });
}
async function finishRemoval(space, stored, record) {
  for (let bank of BANKS)
    await space.sweep(bank, record.segments, DROP, () => space.isRecordUnchanged(stored));
  await space.swapRecord(stored);
}
async function removeIf(space, shouldRemove) {
  for (let { stored } = await space.readRecord(); ; ) {
    let { record } = parseRecord(stored, space.recordKey);
    if (!shouldRemove(record)) return !1;
    if (record?.state === "deleting")
      return await finishRemoval(space, stored, record), !0;
    stored = await startRemoval(space, stored, record);
  }
}
async function removeOwn(space, own) {
  let { id } = own;
  if (!await removeIf(space, (record) => (record?.published && (id = record.id), record?.id === id)))
    for (let index of own.stamps.keys())
      await space.redis.run(DROP, space.stripeKey(bankOf(own), index), markerOf(own, index));
}

// js/src/redis/filter.js
var EXPIRING = { ttl: integerFrom(1) }, RedisFilter = class _RedisFilter {
  /** @type {Handle} */
  #handle;
  /**
   * @private
   * @param {Stripes} stripes
   */
  constructor(stripes) {
    if (!(stripes instanceof Stripes))
      throw new TypeError("a RedisFilter comes from RedisFilter.create, open or publish");
    this.#handle = new Handle(stripes);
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
    return await space.checkPrimary(), new _RedisFilter(new Stripes(space, await create(space, header, ttl)));
  }
  /**
   * Attaches to a filter that exists.
   * @example
   * const blocked = await RedisFilter.open(client, "blocked");
   * if (await blocked.has(address)) console.log("probably blocked");
   * @param {RedisClient} client
   * @param {string} name
   * @param {{ keyType?: KeyType }} [options] `keyType` is for a filter that was published with none
   * @returns {Promise<RedisFilter>}
   * @throws {FilterError} `NOT_A_FILTER` if there is none, or it has expired, `CORRUPT` if it is
   *   damaged, `INCOMPATIBLE` if it has another key type, and `UNSUPPORTED` if a newer isobloom wrote it or the server is a replica
   */
  static async open(client, name, options) {
    let { keyType } = readOptions(options, { keyType: MAKING.keyType }), space = new Keyspace(client, name, keyType);
    return await space.checkPrimary(), new _RedisFilter(new Stripes(space, await open(space)));
  }
  /**
   * Puts a copy of a local filter under the name, in place of any that is there. Readers get the
   * old filter's answers until the new one is whole, and then move over by themselves. If the call
   * breaks off, the old one stands.
   *
   * If handles add keys, pass a function that reads your data and builds the filter. Every key that
   * is added once that function has been called is in the new filter too, whatever its size. So is
   * one that is added through this client at any time during the call.
   * @example
   * await RedisFilter.publish(client, "taken", () => Filter.fromAsync(names(), { capacity: 1e6 }));
   * @param {RedisClient} client
   * @param {string} name
   * @param {Filter | (() => Filter | Promise<Filter>)} filter
   * @param {ExpiryOptions} [options]
   * @returns {Promise<RedisFilter>}
   * @throws {TypeError | RangeError} for a bad `filter` or `ttl`
   * @throws {FilterError} `UNSUPPORTED` unless the filter is classic or blocked, or if a newer
   *   isobloom wrote the one that is there; `OUT_OF_MEMORY` if the server has no room for both;
   *   `INCOMPATIBLE` if a filter of no keys and no capacity would replace one that has keys, or if
   *   keys were added meanwhile and the new filter hashes in another way; and `MODIFIED` if `filter`
   *   is no function and handles have added keys, if the local filter is cleared meanwhile, or if
   *   another job, a `merge`, a `delete`, an eviction or a failover overtakes the call
   */
  static async publish(client, name, filter, options) {
    let space = new Keyspace(client, name), { ttl } = readOptions(options, EXPIRING);
    return new _RedisFilter(new Stripes(space, await publish(space, filter, ttl)));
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
  /** Sends the queued `add` and `has` calls first, so that a later call cannot overtake them. */
  #flushed() {
    return this.#handle.flush(), this.#handle;
  }
  /**
   * Adds a key. Calls of `add` and `has` that are made in one tick share a batch, in order.
   * @example
   * if (await seen.add(event.id)) console.log("new");
   * @param {Key} key
   * @returns {Promise<boolean>} whether the key was absent before
   * @throws {TypeError | RangeError} for a key that the key type refuses
   * @throws {FilterError} `UNSUPPORTED` if the filter was published with no capacity,
   *   `OUT_OF_MEMORY` if the server is at its `maxmemory`, and as `has` does
   */
  add(key) {
    return this.#handle.call(key, !0);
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
    return this.#handle.call(key, !1);
  }
  /**
   * Adds many keys. At a bad key it rejects, with the keys before it added.
   * @param {Keys} keys
   * @returns {Promise<number>} how many were absent before
   * @throws {TypeError | RangeError} for a key that the key type refuses
   * @throws {FilterError} as `add` does
   */
  async addAll(keys) {
    let absent = 0;
    return await this.#flushed().probeList(keys, { adding: !0 }, (answers) => {
      for (let present of answers) absent += 1 - present;
    }), absent;
  }
  /**
   * As `addAll`, but tells which keys were new.
   * @param {Keys} keys
   * @returns {Promise<Uint8Array>} 1 for each key that was absent before, else 0
   * @throws {TypeError | RangeError} for a key that the key type refuses
   * @throws {FilterError} as `add` does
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
    let chunks = [];
    return await this.#flushed().probeList(keys, mode, (answers) => chunks.push(answers)), new Uint8Array(Buffer8.concat(chunks));
  }
  /**
   * How full the filter is. The server counts the bits of a classic one; a blocked one is downloaded.
   * @returns {Promise<Stats>}
   * @throws {FilterError} as `has` does
   */
  async stats() {
    return (await this.#flushed().use((stripes) => stripes.report())).stats;
  }
  /**
   * One word for how full the filter is. It costs as much as `stats`.
   * @returns {Promise<Health>}
   * @throws {FilterError} as `has` does
   */
  async health() {
    return (await this.#flushed().use((stripes) => stripes.report())).health;
  }
  /**
   * Adds the keys of a local filter of the same shape. Others may go on adding meanwhile.
   * @param {Filter} filter
   * @returns {Promise<this>}
   * @throws {FilterError} `INCOMPATIBLE` if the shapes or the key rules differ, `MODIFIED` if the
   *   local filter is cleared meanwhile, and as `add` does
   */
  async merge(filter) {
    let source = new LocalPayload(storeOf2(filter, "filter"));
    return await this.#flushed().use(async (stripes) => {
      noteInBacklogs(stripes), await stripes.merge(source), await protectAdded(stripes);
    }), this;
  }
  /**
   * A local copy, with every key added before the call.
   * @returns {Promise<Filter>}
   * @throws {FilterError} as `has` does, and `OUT_OF_MEMORY` if the copy does not fit here
   */
  snapshot() {
    return this.#flushed().use((stripes) => stripes.snapshot());
  }
  /**
   * Removes this filter, or the one that was published in its place. One that was created under the
   * same name since is left alone.
   * @returns {Promise<void>}
   * @throws {FilterError} `UNSUPPORTED` if a newer isobloom wrote the filter that has the name
   */
  delete() {
    let { space, record } = this.#flushed().stripes;
    return removeOwn(space, record);
  }
  /** With a tag of its own, Vue does not wrap it in a proxy, which could not reach its private fields. */
  get [Symbol.toStringTag]() {
    return "RedisFilter";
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
