// js/src/redis/filter.js
import { Buffer as Buffer7 } from "node:buffer";

// js/dist/layout.js
var HEADER_FIELDS = { added: [32, "Q"] }, TALLY_FIELDS = { setBits: [0, "Q"] };

// js/src/external/header.js
import {
  allocate,
  anyArena,
  digestKey,
  digestKeys,
  digestListed,
  FilterError,
  planHeader,
  readShape,
  readStats,
  readStruct,
  writeOptions,
  writeStruct
} from "./internal.node.js";
var FORMAT_HEAD_BYTES = 64;
function checkKind(header) {
  if (header.arena.core.K(header.address)) return;
  let refusal = `a filter in Redis or shared memory cannot be of the kind "${readShape(header).kind}"`, advice = "use classic or blocked, with a capacity";
  throw new FilterError("UNSUPPORTED", `${refusal}: ${advice}`, { option: "kind" });
}
var isSizeChosen = ({ arena, address }) => arena.core.sizeChosen(address) === 1;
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
  return arena.at(215552, arena.core.t(address, 215552)).slice();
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
    arena.bytes.set(this.#state, 613472), writeStruct(arena, 613472, TALLY_FIELDS, { setBits }), arena.core.M(address, 613472, 612960);
    let health = (
      /** @type {Health} */
      arena.readString(arena.core.health(address, 612960))
    );
    return { stats: readStats(arena), health };
  }
}, POSITION_BYTES = 8;
function pushPositions({ arena, address }, count, hashes, target) {
  arena.core.positions(address, 199168, count, 281088);
  for (let i = 0; i < count * hashes; i++) target.push(arena.readUint64(281088 + i * POSITION_BYTES));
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

// js/src/redis/filter.js
import { filterOf as filterOf2, integerFrom, MAKING, readOptions, storeOf as storeOf2 } from "./internal.node.js";

// js/src/redis/batches.js
import { Buffer as Buffer6 } from "node:buffer";
import { nextTick } from "node:process";
import { setImmediate } from "node:timers";
import { asBytes, asIndexed, filterOf } from "./internal.node.js";

// js/src/redis/client.js
import { Buffer } from "node:buffer";
import { badArgument } from "./internal.node.js";

// js/src/redis/errors.js
import { FilterError as FilterError2 } from "./internal.node.js";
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

// js/src/redis/client.js
var typeMapping = { 36: Buffer };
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
    let prefixed = typeof prefix == "string" ? prefix + key : Buffer.concat([prefix, Buffer.from(key)]), words = [command, script, "1", prefixed, ...args];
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
var MAX_BYTES_IN_FLIGHT = 2 ** 20, Throttle = class {
  #bytesInFlight = 0;
  /** @type {(() => void)[]} empty unless MAX_BYTES_IN_FLIGHT are in flight */
  #waiting = [];
  /**
   * @template T
   * @param {number} bytes
   * @param {() => Promise<T>} send
   * @returns {Promise<T>}
   */
  run(bytes, send2) {
    return this.#bytesInFlight < MAX_BYTES_IN_FLIGHT ? this.#start(bytes, send2) : new Promise((resolve) => this.#waiting.push(() => resolve(this.#start(bytes, send2))));
  }
  /**
   * @template T
   * @param {number} bytes
   * @param {() => Promise<T>} send
   */
  async #start(bytes, send2) {
    this.#bytesInFlight += bytes;
    try {
      return await send2();
    } finally {
      for (this.#bytesInFlight -= bytes; this.#bytesInFlight < MAX_BYTES_IN_FLIGHT && this.#waiting.length > 0; )
        this.#waiting.shift()?.();
    }
  }
}, NO_EVAL_RO = /\b(unknown|unsupported) command\b|^NOPERM\b.*\beval_ro\b/i, Connection = class {
  #adapter;
  #throttle = new Throttle();
  /** @param {RedisClient} client */
  constructor(client) {
    this.#adapter = adapt(client), this.keepsOrder = this.#adapter.keepsOrder;
  }
  /**
   * Whether each command must wait for the previous one's reply, because this client may reorder them.
   * @param {boolean} orderMatters
   */
  mustSerialize(orderMatters) {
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
   * Runs a script whose guard may fail, in which case the reply is null.
   * @param {Script} script
   * @param {string} key
   * @param {(string | Buffer)[]} args
   * @returns {Promise<Buffer | null>}
   */
  async tryRun(script, key, args) {
    let bytes = args.reduce((sum, { length }) => sum + length, script.text.length), reply;
    try {
      reply = await this.#throttle.run(bytes, () => this.#send(script, key, args));
    } catch (cause) {
      throw translate(cause, key);
    }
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
    let reply = await this.tryRun(script, key, args);
    if (!reply) throw unexpectedReply(key);
    return reply;
  }
};
function integerOf(reply, key) {
  if (!/^\d+$/.test(`${reply}`)) throw unexpectedReply(key);
  return +`${reply}`;
}
var CONCURRENCY = 8;
async function runConcurrently(items, limit, start, onResult) {
  let tasks = [];
  async function finishOldest() {
    let [{ item, result }] = tasks.splice(0, 1), value = await result;
    onResult?.(value, item);
  }
  try {
    for (let item of items) {
      let result = start(item);
      result.catch(() => {
      }), tasks.push({ item, result }) === limit && await finishOldest();
    }
    for (; tasks.length > 0; ) await finishOldest();
  } finally {
    await Promise.allSettled(tasks.map(({ result }) => result));
  }
}

// js/src/redis/journal.js
import { Buffer as Buffer4 } from "node:buffer";
import { createHash } from "node:crypto";
import { setTimeout as sleep2 } from "node:timers/promises";
import { digestKeys as digestKeys2, FilterError as FilterError5 } from "./internal.node.js";

// js/src/redis/job.js
import { Buffer as Buffer3 } from "node:buffer";
import { setTimeout as sleep } from "node:timers/promises";

// js/src/redis/keyspace.js
import { badArgument as badArgument2, FilterError as FilterError3 } from "./internal.node.js";

// js/src/redis/scripts.js
var flagged = (flag, marker) => flag + marker.slice(1), markerOf = ({ id, stamps }, index) => id + stamps[index], stampOf = (marker) => `${marker}`.slice(16);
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
return redis.call('GETRANGE', KEYS[1], ARGV[1] + 1, ARGV[1] + ARGV[2])`), TOUCH = reading("return redis.call('GETRANGE', KEYS[1], 0, 0)"), IS_REPLICA = reading(`local info = redis.pcall('INFO', 'replication')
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

// js/src/redis/keyspace.js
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
  /**
   * @param {Bank} bank
   * @param {number} length
   */
  stripeKeys(bank, length, first = 0) {
    return Array.from({ length }, (_, i) => this.stripeKey(bank, first + i));
  }
  /** @param {{ id: string }} job */
  journalKey({ id }) {
    return `${this.#stem}journal-${id}`;
  }
  /** The record as it is stored; empty if there is none. */
  readRecord() {
    return this.redis.run(GET_RECORD, this.recordKey);
  }
  /** @param {Buffer} stored */
  async isRecordUnchanged(stored) {
    return stored.equals(await this.readRecord());
  }
  /**
   * Compare-and-swap: replaces or removes the record if it still equals `stored`.
   * Returns the record that is there afterwards.
   * @param {Buffer} stored
   * @param {FilterRecord} [next]
   */
  swapRecord(stored, next) {
    let expiry = next?.expires && !next.job ? [`${next.expires}`] : [], text = next ? JSON.stringify(next) : "";
    return this.redis.run(SWAP_RECORD, this.recordKey, stored, text, ...expiry);
  }
  /**
   * As `swapRecord`, but returns undefined if another process had changed the record.
   * @param {Buffer} stored
   * @param {FilterRecord} next
   */
  async tryRecord(stored, next) {
    let now = await this.swapRecord(stored, next);
    return `${now}` === JSON.stringify(next) ? now : void 0;
  }
  /**
   * Creates a missing stripe, with a marker that begins with `start`. Returns the stripe's marker.
   * @param {string} key
   * @param {number} size
   * @param {string} start
   */
  async makeStripe(key, size, start) {
    let marker = await this.redis.run(MAKE, key, `${size}`, start);
    if (marker.length === 0) throw unexpectedReply(key);
    return marker;
  }
  /** A replica can lag, and would then answer "absent" for a key that was just added. */
  async checkPrimary() {
    if ((await this.redis.run(IS_REPLICA, this.recordKey)).length === 0) return;
    let message = "the client is connected to a replica, which may lack the newest keys";
    throw new FilterError3("UNSUPPORTED", `${message}: connect it to the primary`);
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
}, SWEEP_KEYS = 64;
async function findStripes(space, keys) {
  let found = [];
  return await runConcurrently(
    keys,
    // A pool would open a connection for each.
    space.redis.keepsOrder ? keys.length : CONCURRENCY,
    (key) => space.redis.run(GET_MARKER, key),
    (marker, key) => marker.length > 0 && found.push({ key, marker })
  ), found;
}
async function sweep(space, bank, count, script, isRecordUnchanged) {
  for (let first = 0, end = Math.max(count, 1); first < end; first += SWEEP_KEYS) {
    let found = await findStripes(space, space.stripeKeys(bank, SWEEP_KEYS, first));
    if (!await isRecordUnchanged()) return;
    await runConcurrently(
      found,
      CONCURRENCY,
      ({ key, marker }) => space.redis.run(script, key, marker)
    ), found.length > 0 && (end = Math.max(end, first + SWEEP_KEYS + 1));
  }
}

// js/src/redis/record.js
import { Buffer as Buffer2 } from "node:buffer";
import { randomBytes } from "node:crypto";
import { FilterError as FilterError4, readShape as readShape2 } from "./internal.node.js";
var LAYOUT = 2, JOURNAL_LAYOUT = 3, STRIPE_BYTES = 2 ** 22 - 128, UNKNOWN_STRIPES = Math.ceil(2 ** 34 / STRIPE_BYTES), BANKS = ["", "b"], bankOf = (record) => record.bank ?? "", spareBankOf = (record) => record.bank ? "" : "b", headerOf = ({ header }, keyType) => decodeHeader(Buffer2.from(header, "hex"), keyType), newId = () => randomBytes(16 / 2).toString("hex");
function planFilter(header) {
  return {
    id: newId(),
    segments: countStripes(header, STRIPE_BYTES),
    segmentBytes: STRIPE_BYTES,
    header: Buffer2.from(encodeHeader(header)).toString("hex")
  };
}
function deletingRecord(record) {
  let { id = newId(), segments = UNKNOWN_STRIPES, job } = record ?? {};
  return {
    layout: LAYOUT,
    state: "deleting",
    id,
    segments: Math.max(segments, job?.segments ?? 0)
  };
}
function vacantRecord(bank, segments) {
  return { layout: LAYOUT, state: "vacant", id: newId(), segments, bank };
}
var isHex = (value, length) => typeof value == "string" && value.length === length && /^[\da-f]*$/.test(value);
function hasValidBase({ layout, id, segments, bank = "", expires = 0, added = 0, job }) {
  return (layout === 1 || layout === (job?.journal ? JOURNAL_LAYOUT : LAYOUT)) && Number.isInteger(added) && isHex(id, 16) && BANKS.includes(bank) && [segments, expires, ...job ? [job.beat, job.segments] : []].every(Number.isSafeInteger);
}
function isValid(fields) {
  let { state, segments, segmentBytes, header, stamps } = fields;
  if (!hasValidBase(fields)) return !1;
  if (state === "deleting" || state === "vacant") return !0;
  let isShaped = isHex(header, 2 * FORMAT_HEAD_BYTES) && Number.isSafeInteger(segmentBytes) && segmentBytes % FORMAT_BLOCK_BYTES === 0 && segmentBytes > 0 && segments === countStripes(headerOf(fields), segmentBytes);
  return !isShaped || state === "creating" ? isShaped : state === "ready" && Array.isArray(stamps) && stamps.length === segments && stamps.every((stamp) => isHex(stamp, 16));
}
function tryParseRecord(stored, key) {
  let fields;
  try {
    if (fields = JSON.parse(stored.toString()), isValid(fields)) return { record: fields };
  } catch (cause) {
    return { cause };
  }
  if (fields.layout > LAYOUT) {
    let message = `the Redis key ${key} has layout ${fields.layout}: a newer isobloom is needed`;
    throw new FilterError4("UNSUPPORTED", message);
  }
  return {};
}
function parseRecord(stored, key) {
  if (stored.length === 0) return;
  let { record, cause } = tryParseRecord(stored, key);
  if (record) return record;
  throw cause instanceof FilterError4 && !hasCode(cause, "CORRUPT", "NOT_A_FILTER") ? cause : corrupt(`the Redis key ${key} holds no sound record of a filter`, cause);
}
var countStripes = (header, stripeBytes) => Math.ceil(readShape2(header).byteLength / stripeBytes);
function stripeSizes(record) {
  let { segments, segmentBytes } = record, { byteLength } = readShape2(headerOf(record));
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

// js/src/redis/job.js
var LEASE_MS = 2e3, HEARTBEAT_MS = LEASE_MS / 10, POLL_MS = 50;
async function isJobDead(space, stored) {
  for (let polls = 0; polls < LEASE_MS / POLL_MS; polls++)
    if (await sleep(POLL_MS), !await space.isRecordUnchanged(stored)) return !1;
  return !0;
}
var Job = class {
  /** @type {JobField} what the next heartbeat writes */
  field;
  hasJournal = !1;
  #lastBeat = 0;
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
    let job = { ...field, beat: field.beat + 1 }, next = {
      ...record,
      layout: job.journal ? JOURNAL_LAYOUT : Math.min(record.layout, LAYOUT),
      job
    }, now = await this.space.tryRecord(this.stored, next);
    return now ? (this.stored = now, this.record = record, this.field = job, this.#lastBeat = performance.now(), !0) : !1;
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
  /**
   * @param {Bank} bank
   * @param {number} count
   * @param {Script} script
   */
  sweep(bank, count, script) {
    return sweep(this.space, bank, count, script, () => this.heartbeat());
  }
  markOutgoing() {
    return this.sweep(bankOf(this.record), this.record.segments, MARK_OUTGOING);
  }
  clearSpareBank() {
    return this.sweep(spareBankOf(this.record), this.field.segments, DROP);
  }
  /**
   * Reads the record again, after a compare-and-swap whose reply may have been lost.
   * @returns {Promise<FilterRecord | undefined>} the record that is there
   */
  async reload() {
    let stored = await this.space.readRecord(), { record } = tryParseRecord(stored, this.space.recordKey);
    return record?.job?.id === this.field.id && (this.stored = stored, this.record = record, this.field = record.job), record;
  }
  /** Clears the spare bank, which holds drafts or the replaced filter, and gives up the lease. */
  async finish() {
    await this.clearSpareBank(), await this.release();
  }
  async dropJournal() {
    this.hasJournal && await this.space.redis.run(DROP_JOURNAL, this.space.journalKey(this.field));
  }
  async release() {
    await this.dropJournal();
    let { job: _, ...record } = this.record, layout = Math.min(record.layout, LAYOUT);
    await this.space.swapRecord(
      this.stored,
      record.state === "vacant" ? void 0 : { ...record, layout }
    );
  }
};
async function cancelJob(space, stored, record) {
  let job = new Job(space, stored, record);
  await job.claim() && await job.finish().catch((error) => {
    if (!hasCode(error, "MODIFIED")) throw error;
  });
}
var UPLOAD_BYTES = 2 ** 19;
async function makeDraft(job, key, size, id) {
  let start = flagged("+", id);
  for (; ; ) {
    let marker = await job.space.makeStripe(key, size, start);
    if (marker.length === 32 && `${marker}`.startsWith(start))
      return { key, size, marker: `${marker}` };
    await job.heartbeat(), await job.space.redis.run(DROP, key, marker);
  }
}
var lost = (key) => publishAborted(`the Redis key ${key} was evicted, or lost writes in a failover`);
async function writeDraft(job, script, { key, size, marker }, ...args) {
  if (await job.heartbeatIfDue(), !await job.space.redis.tryRun(script, key, [`${size}`, marker, ...args]))
    throw await job.heartbeat(), lost(key);
}
async function upload(job, { plan, source }, drafts) {
  for (let [index, size] of stripeSizes(plan).entries()) {
    let key = job.space.stripeKey(spareBankOf(job.record), index), draft = await makeDraft(job, key, size, plan.id);
    if (drafts.push(draft), await job.heartbeat(), !!source)
      for (let piece of piecesOf(plan, index, size, UPLOAD_BYTES)) {
        let bytes = Buffer3.alloc(piece.size);
        source.read(piece.offset, bytes), await writeDraft(job, FILL, draft, `${piece.start}`, bytes);
      }
  }
}
async function seal(job, { plan, source, ttl }, drafts) {
  let expires = ttl && Math.min(await job.space.now() + ttl, Number.MAX_SAFE_INTEGER), stamps = drafts.map(({ marker }) => stampOf(marker));
  for (let [index, draft] of drafts.entries()) {
    let count = Buffer3.alloc(8);
    source && index === 0 && count.writeBigInt64BE(BigInt(source.added));
    let trailer = Buffer3.concat([count, Buffer3.from(markerOf({ id: plan.id, stamps }, index))]), filled = source ? draft.size : 0;
    await writeDraft(job, SEAL, draft, trailer, `${filled}`, ...expires ? [`${expires}`] : []);
  }
  let bank = spareBankOf(job.record);
  return {
    layout: LAYOUT,
    state: "ready",
    ...plan,
    stamps,
    bank,
    expires,
    published: source && !0,
    added: source?.added
  };
}
async function checkSealed(job, { id, stamps, expires }, drafts) {
  let { space } = job;
  await job.heartbeat(), await runConcurrently(drafts.entries(), CONCURRENCY, async ([index, { key }]) => {
    if (`${await space.redis.run(GET_MARKER, key)}` !== markerOf({ id, stamps }, index) && !await space.hasPassed(expires, key))
      throw lost(key);
  });
}
async function rollBack(job, id, drafts) {
  let record = await job.reload();
  if (record?.state === "ready" && record.id === id) return record;
  if (record?.job?.id === job.field.id) await job.finish();
  else {
    for (let { key, marker } of drafts) await job.space.redis.run(DROP, key, marker);
    await job.dropJournal();
  }
}
async function install(job, prepare) {
  let drafts = [], record;
  try {
    await job.clearSpareBank();
    let next = await prepare();
    job.field.segments = next.plan.segments, await upload(job, next, drafts), record = await seal(job, next, drafts), await checkSealed(job, record, drafts), job.hasJournal || await job.markOutgoing(), next.catchUp && (await next.catchUp(record), await job.heartbeat(job.record, { ...job.field, closing: !0 }), await next.catchUp(record));
    let { id, beat } = job.field;
    await job.heartbeat(record, { id, beat, segments: job.record.segments });
  } catch (error) {
    if (record = await rollBack(job, record?.id, drafts).catch(() => {
    }), !record) throw error;
  }
  return await job.finish().catch(() => {
  }), record;
}

// js/src/redis/journal.js
var TAG_BYTES = 8, ENTRY_BYTES = 32 + TAG_BYTES, PIECE_BYTES = 512 * ENTRY_BYTES, MAX_BYTES = 2 ** 20 * ENTRY_BYTES, EXPIRY_MS = 6e5;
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
  ), Buffer4.concat(parts);
}
var backlogs = /* @__PURE__ */ new Set();
function noteInBacklogs(stripes, keysOf) {
  let { client, recordKey } = stripes.space;
  for (let backlog of backlogs) {
    if (backlog.space.client !== client || backlog.space.recordKey !== recordKey) continue;
    let entries = keysOf && entriesOf(stripes, keysOf());
    backlog.size += entries?.length ?? 1 / 0, entries && backlog.size <= MAX_BYTES && backlog.entries.push(entries);
  }
}
async function withJournal(job, backlog, build) {
  let { redis } = job.space, key = job.space.journalKey(job.field);
  if (job.hasJournal = !0, await redis.run(MAKE_JOURNAL, key, `${EXPIRY_MS}`), await job.heartbeat(job.record, { ...job.field, journal: !0 }), await job.markOutgoing(), backlogs.delete(backlog), backlog.size > MAX_BYTES) throw publishAborted(JOURNAL_LOSSES);
  let entries = Buffer4.concat(backlog.entries.splice(0));
  for (let at = 0; at < entries.length; at += PIECE_BYTES) {
    await job.heartbeatIfDue();
    let args = [entries.subarray(at, at + PIECE_BYTES), `${MAX_BYTES}`];
    if (!await redis.tryRun(APPEND_JOURNAL, key, args)) throw publishAborted(JOURNAL_LOSSES);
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
async function readJournal(job, stripes, done) {
  let { space, header, shape } = stripes;
  await job.heartbeatIfDue();
  let range = [`${done * ENTRY_BYTES}`, `${PIECE_BYTES}`], entries = await space.redis.tryRun(READ_JOURNAL, space.journalKey(job.field), range);
  if (!entries) throw publishAborted(JOURNAL_LOSSES);
  let tag = tagOf(stripes), positions = [];
  for (let at = 0; at < entries.length; at += ENTRY_BYTES) {
    if (!tag.equals(entries.subarray(at + 32, at + ENTRY_BYTES))) {
      let refusal = "the filter was not published: keys that were added meanwhile need", needs = "the old filter's scheme, seed, keyType and ignoreCase";
      throw new FilterError5("INCOMPATIBLE", `${refusal} ${needs}`);
    }
    header.arena.bytes.set(entries.subarray(at, at + 32), 199168), pushPositions(header, 1, shape.hashes, positions);
  }
  return { positions, isLast: entries.length < PIECE_BYTES };
}
async function append(stripes, journalKey, keys) {
  for (let start = 0; start < keys.length; start += 512) {
    let args = [entriesOf(stripes, keys.slice(start, start + 512)), `${MAX_BYTES}`];
    if (!await stripes.space.redis.tryRun(APPEND_JOURNAL, journalKey, args)) return !1;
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

// js/src/redis/stripes.js
import { Buffer as Buffer5 } from "node:buffer";
import { setImmediate as nextTurn } from "node:timers/promises";
import { FilterError as FilterError6, readShape as readShape3, Store } from "./internal.node.js";
var PIECE_BYTES2 = 65536, Replaced = class extends Error {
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
    this.space = space, this.record = record, this.header = headerOf(record, space.keyType), this.shape = readShape3(this.header), this.sizes = stripeSizes(record), this.isUncounted = record.published === !0 && record.added === void 0, this.sizeChosen = isSizeChosen(this.header), this.inBlocks = this.header.arena.core.L(this.header.address) === 1;
  }
  /** A filter that was sized for its keys keeps its error rate by growing, which it cannot do here. */
  checkTakesKeys() {
    if (this.sizeChosen) return;
    let refusal = "this filter was published with no capacity, so it has no room for more keys", advice = "build it with a capacity, and publish it again";
    throw new FilterError6("UNSUPPORTED", `${refusal}: ${advice}`, { option: "capacity" });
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
      let stored = await this.space.readRecord(), { record, cause } = tryParseRecord(stored, this.space.recordKey);
      if (hasCode(cause, "UNSUPPORTED")) throw cause;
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
    let key = this.keyOf(index), marker = markerOf(this.record, index), tryRun = (expected) => this.space.redis.tryRun(script, key, [`${this.sizes[index]}`, expected, ...args]), outgoing = flagged("-", marker), expectsOutgoing = this.isOutgoing, reply = (expectsOutgoing ? null : await tryRun(marker)) ?? await this.#runOutgoing(key, async () => (expectsOutgoing ? await tryRun(outgoing) ?? await tryRun(marker) : null) ?? tryRun(outgoing));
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
      throw new FilterError6("CORRUPT", `${finding}: call RedisFilter.open again to use that`);
    }
    throw corrupt(`the Redis key ${key} was evicted, flushed, expired, deleted or made anew`);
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
  /** @param {(bytes: Buffer, piece: Piece) => void} onResult gets the whole payload, in order */
  download(onResult) {
    return runConcurrently(this.pieces(), CONCURRENCY, (piece) => this.#read(piece), onResult);
  }
  /** The sum of the stripes' counts. It checks every marker, so it throws if a stripe is lost. */
  async added() {
    let sum = 0n;
    return await runConcurrently(
      this.sizes.entries(),
      CONCURRENCY,
      ([index, start]) => this.#read({ index, start, size: 8 }),
      (count) => {
        sum += count.readBigUInt64BE();
      }
    ), sum;
  }
  /** @param {number} count */
  async incrementAdded(count) {
    await this.run(SET_BITS, 0, ["", "0", `${count}`], 0);
  }
  /** One stripe at a time, since each takes the server a millisecond or two. */
  async setBits() {
    let sum = 0;
    for (let index of this.sizes.keys())
      sum += integerOf(await this.run(COUNT_BITS, index, []), this.keyOf(index));
    return sum;
  }
}, TOUCH_MS = 250, dependsOnShape = (error) => error instanceof TypeError || error instanceof RangeError || hasCode(error, "INCOMPATIBLE") || error instanceof FilterError6 && error.option === "capacity";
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
function sourceOf(store) {
  let { revision } = store;
  return {
    added: addedOf(store.header),
    read(offset, target) {
      if (store.revision !== revision)
        throw new FilterError6("MODIFIED", "the filter was cleared while it was sent to Redis");
      store.read(offset, target);
    }
  };
}
async function merge(stripes, store, source) {
  stripes.checkTakesKeys(), checkCombinable(stripes.header, store.header), await runConcurrently(stripes.pieces(), CONCURRENCY, ({ index, start, size, offset }) => {
    let bytes = Buffer5.alloc(4 * Math.ceil(size / 4));
    return source.read(offset, bytes.subarray(0, size)), stripes.run(OR_BYTES, index, [`${start}`, bytes], 0);
  }), await stripes.incrementAdded(source.added);
}
async function snapshot(stripes) {
  let store = new Store(withAdded(stripes.header, Number(await stripes.added())));
  try {
    return await stripes.download((bytes, { offset }) => store.write(offset, bytes)), store;
  } catch (error) {
    throw store.dispose(), error;
  }
}
async function report(stripes) {
  let added = Number(await stripes.added()), tally = new Tally(stripes.header);
  return stripes.inBlocks ? (await stripes.download((bytes) => tally.add(bytes)), tally.report(added)) : tally.report(added, await stripes.setBits());
}

// js/src/redis/batches.js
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
var GET = ["GET\0u1\0", "\0"], SET = ["SET\0u1\0", "\x001\0"], bitfieldArguments = (offsets, [before, after]) => before + offsets.join(after + before) + after;
function send(stripes, { index, offsets, owners, adds, counted }, adding) {
  let { length } = offsets, words = `${3 * length + adds}`;
  if (adds === 0)
    return stripes.run(GET_BITS, index, [bitfieldArguments(offsets, GET), words], length);
  let operations = adds === length ? bitfieldArguments(offsets, SET) : offsets.map((offset, i) => bitfieldArguments([offset], adding[owners[i]] ? SET : GET)).join("");
  return stripes.run(SET_BITS, index, [operations, words, `${counted}`], length);
}
var COMMAND_BLOCKS = 256;
function* lookUpBlocks(stripes, positions, present, fail) {
  let { hashes } = stripes.shape, stripeBits = 8 * stripes.record.segmentBytes, run = async (index, owners) => {
    let offsets = Buffer6.allocUnsafe(4 * owners.length);
    for (let i = 0; i < owners.length; i++) {
      let byte = positions[owners[i] * hashes] - index * stripeBits >>> 3;
      offsets.writeUInt32LE(byte & -FORMAT_BLOCK_BYTES, 4 * i);
    }
    try {
      let size = FORMAT_BLOCK_BYTES * owners.length, blocks = await stripes.run(GET_BLOCKS, index, [offsets], size);
      for (let i = 0; i < owners.length; i++) {
        let found = 1;
        for (let at = owners[i] * hashes, end = at + hashes; at < end; at++) {
          let bit = positions[at] & 8 * FORMAT_BLOCK_BYTES - 1;
          found &= blocks[i * FORMAT_BLOCK_BYTES + (bit >> 3)] >> (bit & 7);
        }
        present[owners[i]] = found;
      }
    } catch (error) {
      fail(owners, error);
    }
  }, waiting = [];
  for (let key = 0; key < present.length; key++) {
    let index = Math.floor(positions[key * hashes] / stripeBits);
    waiting[index] ??= [], waiting[index].push(key) === COMMAND_BLOCKS && (yield run(index, waiting[index].splice(0)));
  }
  for (let [index, owners] of waiting.entries()) owners?.length && (yield run(index, owners));
}
async function probe(stripes, positions, adding, serial) {
  let present = new Uint8Array(positions.length / stripes.shape.hashes).fill(1), errors = /* @__PURE__ */ new Map(), replaced, fail = (owners, error) => {
    error instanceof Replaced && (replaced = error);
    for (let key of owners) errors.set(key, error);
  };
  async function run(command) {
    let { index, owners } = command;
    try {
      let bits = await send(stripes, command, adding);
      for (let i = 0; i < owners.length; i++) {
        if (bits[i] > 1) throw unexpectedReply(stripes.keyOf(index));
        present[owners[i]] &= bits[i];
      }
    } catch (error) {
      fail(owners, error);
    }
  }
  let pending = [];
  if (stripes.inBlocks && !adding.includes(1))
    pending.push(...lookUpBlocks(stripes, positions, present, fail));
  else {
    let last = [];
    for (let command of commandsFor(stripes, positions, adding)) {
      let running = last[command.index]?.then(() => run(command)) ?? run(command);
      serial && (last[command.index] = running), pending.push(running);
    }
  }
  if (await Promise.all(pending), replaced) throw replaced;
  return { present, errors };
}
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
function lookUpLocally(stripes, keys) {
  let { byteLength, hashes } = stripes.shape, reads = keys.length * (stripes.inBlocks ? 1 : hashes);
  if (!(keys.length < MIN_DOWNLOAD_KEYS) && !(byteLength > Math.min(reads * BYTES_PER_READ, MAX_DOWNLOAD_BYTES)))
    return snapshot(stripes).then((store) => {
      try {
        return filterOf(store).hasEach(
          /** @type {any} */
          keys
        );
      } catch {
        return;
      } finally {
        store.dispose();
      }
    });
}
async function keepAdded(stripes, keys) {
  for (let current = stripes, isAdded = !0; ; isAdded = !1)
    try {
      return await (isAdded ? protectAdded(current, keys) : probeChunk(current, keys, 0, { adding: !0 }));
    } catch (error) {
      if (!(error instanceof Replaced)) throw error;
      current = new Stripes(stripes.space, error.record);
    }
}
async function probeChunk(stripes, keys, firstIndex, { adding, inOrder = !1 }) {
  adding && stripes.checkTakesKeys();
  let downloading = !adding && lookUpLocally(stripes, keys), local = downloading && await downloading;
  if (local) return local;
  let roundKeys = Math.min(Math.floor(ROUND_POSITIONS / stripes.shape.hashes), keys.length), addingEach = new Array(roundKeys).fill(Number(adding)), serial = stripes.space.redis.mustSerialize(inOrder), answers = new Uint8Array(keys.length), done = 0, badKey;
  function* rounds() {
    for (let start = 0; start < keys.length; start += roundKeys) {
      let some = keys.slice(start, start + roundKeys), { positions, error } = positionsOf(stripes, some, firstIndex + start);
      if (adding && noteInBacklogs(stripes, () => some.slice(0, positions.length / stripes.shape.hashes)), yield { start, positions, error }, error) return;
    }
  }
  if (await runConcurrently(
    rounds(),
    serial ? 1 : ROUNDS_AT_ONCE,
    ({ positions }) => probe(stripes, positions, addingEach, serial),
    ({ present, errors }, { start, error }) => {
      if (errors.size > 0) throw errors.values().next().value;
      answers.set(present, start), done += present.length, badKey = error;
    }
  ), adding && (stripes.isOutgoing || stripes.isUncounted) && await keepAdded(stripes, keys.slice(0, done)), badKey) throw badKey;
  return answers;
}
async function probeList(handle, keys, mode, onResult) {
  if (spentIterators.has(keys)) {
    let advice = "pass an array, or a new iterator that starts from the first key";
    throw new TypeError(`a call that failed has already read from this iterator: ${advice}`);
  }
  let firstIndex = 0;
  try {
    for (let chunk of chunksOf(keys))
      onResult(await handle.use((stripes) => probeChunk(stripes, chunk, firstIndex, mode))), firstIndex += chunk.length;
  } catch (error) {
    throw typeof Object(keys).next == "function" && spentIterators.add(keys), error;
  }
}
async function answer(stripes, calls) {
  let downloading = !calls.some((call) => call.adding) && lookUpLocally(
    stripes,
    calls.map(({ key }) => key)
  ), local = downloading && await downloading;
  if (local) {
    for (let i = 0; i < calls.length; i++) calls[i].resolve(local[i] === 1);
    return [];
  }
  let positions = [], adding = [], sent = [], refused = [];
  for (let call of calls)
    try {
      call.adding && stripes.checkTakesKeys(), pushPositionsOfKey(stripes, call.key, positions), adding.push(Number(call.adding)), sent.push(call);
    } catch (error) {
      refused.push({ call, error });
    }
  let hasAdds = adding.includes(1);
  hasAdds && noteInBacklogs(stripes, () => sent.filter((call) => call.adding).map(({ key }) => key));
  let serial = stripes.space.redis.mustSerialize(hasAdds), { present, errors } = await probe(stripes, positions, adding, serial), replaced = refused.length > 0 && await findReplacement(stripes);
  if (replaced) throw replaced;
  if (hasAdds && (stripes.isOutgoing || stripes.isUncounted)) {
    let added = [...sent.keys()].filter((i) => sent[i].adding && !errors.has(i));
    await keepAdded(
      stripes,
      added.map((i) => sent[i].key)
    ).catch((error) => {
      for (let i of added) errors.set(i, error);
    });
  }
  for (let { call, error } of refused) call.reject(error);
  let unanswered = [];
  for (let [i, call] of sent.entries())
    errors.has(i) ? hasAdds && !call.adding ? unanswered.push(call) : call.reject(errors.get(i)) : call.resolve(present[i] === (call.adding ? 0 : 1));
  return unanswered;
}
var Batcher = class {
  #handle;
  /** @type {Call[]} */
  #waiting = [];
  #batchesInFlight = 0;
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
  /** A service's requests each have their own tick, so a busy handle batches a whole loop turn. */
  #flushSoon() {
    this.#batchesInFlight > 0 ? setImmediate(() => this.flush()) : this.flush();
  }
  /** Sends the calls that wait, before anything that is sent later. */
  flush() {
    let calls = this.#waiting;
    this.#waiting = [], this.#send(calls);
  }
  /** @param {Call[]} calls */
  async #send(calls) {
    this.#batchesInFlight++;
    try {
      for (let left = calls; left.length > 0; )
        left = await this.#handle.use((stripes) => answer(stripes, left));
    } catch (error) {
      for (let { reject } of calls) reject(error);
    }
    this.#batchesInFlight--;
  }
};

// js/src/redis/lifecycle.js
import { FilterError as FilterError7, storeOf } from "./internal.node.js";
var MAX_ATTEMPTS = 3;
async function hasExpired(space, { job, expires }) {
  return job !== void 0 && space.hasPassed(expires);
}
async function open(space) {
  let stored = await space.readRecord(), record = parseRecord(stored, space.recordKey);
  if (!record)
    throw await checkOrphansEmpty(space, await findOrphans(space, stored, SWEEP_KEYS), HOLDS_DATA), noSuchFilter(space.recordKey, "does not exist");
  if (record.state !== "ready")
    throw noSuchFilter(space.recordKey, `says that it is in the state "${record.state}"`);
  if (await hasExpired(space, record)) throw noSuchFilter(space.recordKey, "has expired");
  return record;
}
async function findOrphans(space, stored, count) {
  let keys = BANKS.flatMap((bank) => space.stripeKeys(bank, count)), found = await findStripes(space, keys);
  return found.length > 0 && await space.isRecordUnchanged(stored) ? found : [];
}
function checkOrphansEmpty(space, orphans, script) {
  return runConcurrently(orphans, CONCURRENCY, async ({ key, marker }) => {
    if ((await space.redis.run(script, key, marker)).length !== 0)
      throw corrupt(`the Redis key ${space.recordKey} is lost, but ${key} still holds data`);
  });
}
async function create(space, header, ttl) {
  for (let attempts = 0; ; ) {
    let stored = await space.readRecord(), record = parseRecord(stored, space.recordKey);
    if (!record || record.state === "creating") {
      if (attempts === MAX_ATTEMPTS) break;
      try {
        let made = await createEmpty(space, stored, record?.segments ?? 0, header, ttl);
        if (!made) continue;
        if (ttl) return made;
      } catch (error) {
        if (!hasCode(error, "MODIFIED")) throw error;
      }
      attempts++;
    } else if (record.state === "deleting")
      await finishRemoval(space, stored, record);
    else if (record.state === "vacant")
      await isJobDead(space, stored) && await cancelJob(space, stored, record);
    else if (await hasExpired(space, record))
      await isJobDead(space, stored) && await startRemoval(space, stored, record);
    else if (checkCombinable(headerOf(record), header), await isWhole(space, stored, record)) return record;
  }
  let finding = `the Redis key ${space.recordKey} vanished ${MAX_ATTEMPTS} times during create`;
  throw new FilterError7("OUT_OF_MEMORY", `${finding}: Redis may be evicting keys at maxmemory`);
}
async function createEmpty(space, stored, halfMade, header, ttl) {
  let plan = planFilter(header), count = Math.max(plan.segments, halfMade, SWEEP_KEYS);
  await checkOrphansEmpty(space, await findOrphans(space, stored, count), HOLDS_DATA);
  let job = new Job(space, stored, vacantRecord("b", 0));
  if (await job.claim()) {
    try {
      await checkOrphansEmpty(space, await findOrphans(space, job.stored, count), DROP_UNUSED);
    } catch (error) {
      throw await job.release(), error;
    }
    return install(job, async () => ({ plan, ttl }));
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
  let found = await findStripes(space, space.stripeKeys("b", SWEEP_KEYS));
  return vacantRecord(found.length > 0 ? "b" : "", 0);
}
async function addedBefore({ space, record }) {
  try {
    if (record.state === "ready") return await new Stripes(space, record).added();
    let keys = space.stripeKeys(bankOf(record), SWEEP_KEYS);
    return await checkOrphansEmpty(space, await findStripes(space, keys), HOLDS_DATA), 0n;
  } catch (error) {
    if (hasCode(error, "CORRUPT")) return;
    if (hasCode(error, "NOT_A_FILTER") || error instanceof Replaced) return 0n;
    throw error;
  }
}
async function stripeCounts({ space, record }) {
  let counts = [];
  return await runConcurrently(
    space.stripeKeys(bankOf(record), record.segments || SWEEP_KEYS),
    CONCURRENCY,
    (key) => space.redis.run(GET_COUNT, key),
    (count) => counts.push(count.length === 8 ? count.readBigUInt64BE() : 0n)
  ), counts;
}
function addedChecker(job) {
  let { state, published, added = published ? void 0 : 0 } = job.record, built = state === "ready" ? added : void 0;
  return async () => {
    let total;
    if (state === "ready" && added !== void 0)
      total = await addedBefore(job) ?? 0;
    else {
      let counts = await stripeCounts(job);
      built ??= counts[0], total = counts.reduce((sum, count) => sum + count);
    }
    if (total <= (built ?? 0)) return;
    throw publishAborted(
      `keys were added to the one at ${job.space.recordKey}, and could be lost: pass a function that reads the keys, as in publish(client, name, async () => Filter.from(await readKeys(), { capacity }))`
    );
  };
}
function journalReplayer(job) {
  let done = 0;
  return async (record) => {
    let stripes = new Stripes(job.space, record);
    for (let isLast = !1; !isLast; ) {
      let piece = await readJournal(job, stripes, done), adding = new Array(piece.positions.length / stripes.shape.hashes).fill(1), { errors } = await probe(stripes, piece.positions, adding, !1);
      if (errors.size > 0) {
        await job.heartbeat();
        let [error] = errors.values();
        throw hasCode(error, "CORRUPT") ? publishAborted("Redis lost a part of it") : error;
      }
      done += adding.length, isLast = piece.isLast;
    }
    if (done === 0 || stripes.sizeChosen) return;
    let { arena, address } = stripes.header;
    arena.check(arena.core.D(address, await stripes.setBits()));
  };
}
function readFilter(filter, argument) {
  let store = storeOf(filter, argument), plan = planFilter(withAdded(store.header, 0)), source = sourceOf(store);
  return { plan, source, isBlank: !store.sizeChosen && source.added === 0 };
}
async function takeTurn(space) {
  for (; ; ) {
    let stored = await space.readRecord(), { record } = tryParseRecord(stored, space.recordKey);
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
    return await install(job, async () => {
      let { isBlank, ...next } = given ?? readFilter(await withJournal(job, backlog, build), "what build gives");
      if (isBlank && await addedBefore(job) !== 0n) {
        let refusal = `a filter of no keys would replace ${space.recordKey}, which has keys`, advice = "to empty it on purpose, give the new filter a capacity";
        throw new FilterError7("INCOMPATIBLE", `${refusal}: ${advice}`);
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
  return record?.job && await space.redis.run(DROP_JOURNAL, space.journalKey(record.job)), space.swapRecord(stored, deletingRecord(record));
}
async function finishRemoval(space, stored, record) {
  for (let bank of BANKS)
    await sweep(space, bank, record.segments, DROP, () => space.isRecordUnchanged(stored));
  return space.swapRecord(stored);
}
async function removeIf(space, shouldRemove) {
  for (let stored = await space.readRecord(); ; ) {
    let { record } = tryParseRecord(stored, space.recordKey);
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
  /** @type {Batcher} */
  #batcher;
  /**
   * @private
   * @param {Handle} handle
   */
  constructor(handle) {
    if (!(handle instanceof Handle))
      throw new TypeError("a RedisFilter comes from RedisFilter.create, open or publish");
    this.#handle = handle, this.#batcher = new Batcher(handle);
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
    return await space.checkPrimary(), new _RedisFilter(new Handle(space, await create(space, header, ttl)));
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
    return await space.checkPrimary(), new _RedisFilter(new Handle(space, await open(space)));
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
    return new _RedisFilter(new Handle(space, await publish(space, filter, ttl)));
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
    return this.#batcher.flush(), this.#handle;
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
    return this.#batcher.call(key, !0);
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
    return this.#batcher.call(key, !1);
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
    return await probeList(this.#flushed(), keys, { adding: !0 }, (answers) => {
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
    return await probeList(this.#flushed(), keys, mode, (answers) => chunks.push(answers)), new Uint8Array(Buffer7.concat(chunks));
  }
  /**
   * How full the filter is. The server counts the bits of a classic one; a blocked one is downloaded.
   * @returns {Promise<Stats>}
   * @throws {FilterError} as `has` does
   */
  async stats() {
    return (await this.#flushed().use(report)).stats;
  }
  /**
   * One word for how full the filter is. It costs as much as `stats`.
   * @returns {Promise<Health>}
   * @throws {FilterError} as `has` does
   */
  async health() {
    return (await this.#flushed().use(report)).health;
  }
  /**
   * Adds the keys of a local filter of the same shape. Others may go on adding meanwhile.
   * @param {Filter} filter
   * @returns {Promise<this>}
   * @throws {FilterError} `INCOMPATIBLE` if the shapes or the key rules differ, `MODIFIED` if the
   *   local filter is cleared meanwhile, and as `add` does
   */
  async merge(filter) {
    let store = storeOf2(filter, "filter"), source = sourceOf(store);
    return await this.#flushed().use(async (stripes) => {
      noteInBacklogs(stripes), await merge(stripes, store, source), await protectAdded(stripes);
    }), this;
  }
  /**
   * A local copy, with every key added before the call.
   * @returns {Promise<Filter>}
   * @throws {FilterError} as `has` does, and `OUT_OF_MEMORY` if the copy does not fit here
   */
  async snapshot() {
    return filterOf2(await this.#flushed().use(snapshot));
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
