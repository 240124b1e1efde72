// The Lua scripts that run on the server, and the trailer of a stripe that they check.

// A stripe is its payload, a count of adds, and a marker: the filter's id and a timestamp.
export const ID_DIGITS = 16;
export const STAMP_DIGITS = 16;
export const MARKER_BYTES = ID_DIGITS + STAMP_DIGITS;

// Flags that replace a marker's first digit: the stripe is still being filled, or a job means to replace it.
export const DRAFT = "+";
export const OUTGOING = "-";

/** @type {(flag: string, marker: string) => string} */
export const flagged = (flag, marker) => flag + marker.slice(1);

/** @type {(record: { id: string, stamps: string[] }, index: number) => string} */
export const markerOf = ({ id, stamps }, index) => id + stamps[index];

/** @typedef {{ text: string, writes: boolean }} Script */

export const COUNT_BYTES = 8;
const TRAILER_BYTES = COUNT_BYTES + MARKER_BYTES;

/** How far the clocks of a cluster may differ, so that one key expires before another. */
const SKEW_MS = 5000;

/** @type {(text: string) => Script} */
const reading = (text) => ({ text, writes: false });
/** @type {(text: string) => Script} */
const writing = (text) => ({ text, writes: true });

/**
 * The start of a script for a known stripe, whose first arguments are its payload's size and its
 * marker. Unless that marker is in place, it replies nil and writes nothing.
 */
const GUARD = `local key, size = KEYS[1], ARGV[1]
if redis.call('GETRANGE', key, size + ${COUNT_BYTES}, -1) ~= ARGV[2] then return end`;

/**
 * The words of some BITFIELD operations, from two arguments: all of them, each ended by a NUL, and
 * their number. A loop in Lua would cost the server a sixth more.
 */
const OPERATIONS = "unpack({struct.unpack(('s'):rep(ARGV[4]), ARGV[3])}, 1, ARGV[4])";

/** Takes operations that each get a bit. Replies with a byte for each. */
export const GET_BITS = reading(`${GUARD}
return string.char(unpack(redis.call('BITFIELD_RO', key, ${OPERATIONS})))`);

/** As GET_BITS, but operations may set bits. The last argument is added to the stripe's count. */
export const SET_BITS = writing(`${GUARD}
local old = redis.call('BITFIELD', key, 'OVERFLOW', 'SAT', 'INCRBY', 'i64', size * 8, ARGV[5],
  ${OPERATIONS})
return string.char(unpack(old, 2))`);

/** The file format fixes the size of a block, and none may straddle two stripes. */
export const FORMAT_BLOCK_BYTES = 32;

/** Takes the offsets of blocks, as little-endian words. Replies with the blocks. */
export const GET_BLOCKS = reading(`${GUARD}
local blocks, call = {struct.unpack('<' .. ('I'):rep(#ARGV[3] / 4), ARGV[3])}, redis.call
blocks[#blocks] = nil
for i = 1, #blocks do
  blocks[i] = call('GETRANGE', key, blocks[i], blocks[i] + ${FORMAT_BLOCK_BYTES - 1})
end
return table.concat(blocks)`);

/** Takes the offsets of the first and the last byte. */
export const READ = reading(`${GUARD}
return redis.call('GETRANGE', key, ARGV[3], ARGV[4])`);

export const COUNT_BITS = reading(`${GUARD}
return tostring(redis.call('BITCOUNT', key, 0, size - 1))`);

/** Takes an offset and bytes, a multiple of 4. BITOP is no use: it writes only whole strings. */
export const OR_BYTES = writing(`${GUARD}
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
return ''`);

/** A draft's count holds the bytes written so far, which exposes a write lost in a failover. */
const FILLED = "redis.call('BITFIELD_RO', key, 'GET', 'i64', size * 8)[1]";

/** Takes an offset and bytes for a draft. It declines if that would leave a gap. */
export const FILL = writing(`${GUARD}
if ${FILLED} < tonumber(ARGV[3]) then return end
redis.call('SETRANGE', key, ARGV[3], ARGV[4])
redis.call('BITFIELD', key, 'SET', 'i64', size * 8, ARGV[3] + #ARGV[4])
return ''`);

/**
 * Takes a count and marker, how many bytes were filled, and any time of expiry, and makes a draft
 * ready for use. It may be sent twice.
 */
export const SEAL = writing(`
if redis.call('GETRANGE', KEYS[1], ARGV[1], -1) == ARGV[3] then return '' end
${GUARD}
if ${FILLED} ~= tonumber(ARGV[4]) then return end
redis.call('SETRANGE', key, size, ARGV[3])
if ARGV[5] then redis.call('PEXPIREAT', key, ARGV[5]) end
return ''`);

/** The start of a script for a key of any type. `peek` returns '' only if the key is missing. */
const PEEK = `local key = KEYS[1]
local function peek(start)
  local kind = redis.call('TYPE', key).ok
  if kind == 'none' then return '' end
  local text = kind == 'string' and redis.call('GETRANGE', key, start, -1) or ''
  return text == '' and kind or text
end`;

export const GET_RECORD = reading(`${PEEK}
return peek(0)`);

/**
 * Takes the record that it expects, the next one, and any time of expiry. Replies with the one that
 * is there now. Redis lets a script that has begun to write go on, so a full server can still
 * delete a filter.
 */
export const SWAP_RECORD = writing(`${PEEK}
if peek(0) ~= ARGV[1] then return peek(0) end
redis.call('DEL', key)
if ARGV[2] ~= '' then redis.call('SET', key, ARGV[2]) end
if ARGV[3] then redis.call('PEXPIREAT', key, ARGV[3]) end
return ARGV[2]`);

/** Takes a number of milliseconds, after which the journal expires. */
export const EXPIRE_JOURNAL = writing(`
redis.call('PEXPIREAT', KEYS[1], redis.call('TIME')[1] * 1000 + ARGV[1])
return ''`);

/** Takes the same. A journal is one byte, so that it exists, and then its entries. */
export const MAKE_JOURNAL = writing(
  `redis.call('SETRANGE', KEYS[1], 0, 'j')${EXPIRE_JOURNAL.text}`,
);

export const DROP_JOURNAL = writing(`redis.call('DEL', KEYS[1])
return ''`);

const JOURNAL = `local size = redis.call('STRLEN', KEYS[1])
if size == 0 then return end`;

/** Takes entries and the most bytes that it may hold. Replies nil if it is lost or too full. */
export const APPEND_JOURNAL = writing(`${JOURNAL}
if size - 1 + #ARGV[1] > tonumber(ARGV[2]) then return end
redis.call('SETRANGE', KEYS[1], size, ARGV[1])
return ''`);

/** Takes an offset in the entries, and the most bytes to read. Replies nil if it is lost. */
export const READ_JOURNAL = reading(`${JOURNAL}
return redis.call('GETRANGE', KEYS[1], ARGV[1] + 1, ARGV[1] + ARGV[2])`);

/** Replies with a non-empty string on a replica. A user who may not run INFO gets an empty one. */
export const IS_REPLICA = reading(`local info = redis.pcall('INFO', 'replication')
return type(info) == 'string' and info:match('role:slave') or ''`);

/** The time on the key's server, in milliseconds. */
export const NOW = reading(`local now = redis.call('TIME')
return string.format('%d%03d', now[1], math.floor(now[2] / 1000))`);

const MARKER = `${PEEK}
local marker = peek(-${MARKER_BYTES})`;

export const GET_MARKER = reading(`${MARKER}
return marker`);

/** Replies with the count of any whole stripe, or with an empty string. */
export const GET_COUNT = reading(`${MARKER}
if #marker ~= ${MARKER_BYTES} or not marker:find('^[%x${OUTGOING}]%x+$') then return '' end
return redis.call('GETRANGE', key, -${TRAILER_BYTES}, -${MARKER_BYTES + 1})`);

/**
 * Takes a size and an id, and makes the stripe if it is missing. Replies with the marker. The
 * marker includes the server's time, so a resent command cannot recreate a lost stripe, empty, under
 * its old marker.
 */
export const MAKE = writing(`${MARKER}
if marker == '' then
  local now = redis.call('TIME')
  marker = string.format('%s%010d%06d', ARGV[2], now[1], now[2])
  redis.call('SETRANGE', key, ARGV[1] + ${COUNT_BYTES}, marker)
end
return marker`);

/** Marks a stripe in use as outgoing, if it still has the given marker. */
export const MARK_OUTGOING = writing(`${MARKER}
if marker == ARGV[1] and #marker == ${MARKER_BYTES} and marker:find('^%x') then
  redis.call('SETRANGE', key, redis.call('STRLEN', key) - ${MARKER_BYTES}, '${OUTGOING}')
end
return ''`);

/** Removes a stripe, if it still has the given marker, as a draft, in use or outgoing. */
export const DROP = writing(`${MARKER}
if marker:sub(2) == ARGV[1]:sub(2) then redis.call('DEL', key) end
return ''`);

/**
 * Sets `holds` if the marker starts with the argument and removing the key would lose data: it has a
 * bit or a count, or is not a stripe at all, and it is not about to expire.
 */
const HOLDS = `${MARKER}
local matches = marker ~= '' and marker:sub(1, #ARGV[1]) == ARGV[1]
local holds = matches and (#marker ~= ${MARKER_BYTES} or redis.call('STRLEN', key) <= ${TRAILER_BYTES}
  or redis.call('BITPOS', key, 1, 0, -${MARKER_BYTES + 1}) >= 0)
if holds then
  local left = redis.pcall('PTTL', key)
  holds = type(left) ~= 'number' or left < 0 or left > ${SKEW_MS}
end`;

/** Replies with a non-empty string if the stripe holds data. */
export const HOLDS_DATA = reading(`${HOLDS}
return holds and 'holds' or ''`);

/** As HOLDS_DATA, and removes a matching stripe that holds none. */
export const DROP_UNUSED = writing(`${HOLDS}
if matches and not holds then redis.call('DEL', key) end
return holds and 'holds' or ''`);
