// All that runs on the server. A segment is its payload, a count of 8 bytes and a marker of 32.

export const COUNT_BYTES = 8;
const MARKER_BYTES = 32;
const TRAILER_BYTES = COUNT_BYTES + MARKER_BYTES;

/**
 * A script for a segment in use, whose first arguments are its payload's size and its marker.
 * Unless that marker is in place, it replies nil and writes nothing.
 * @param {string} body
 */
const guarded = (body) => `local key, size = KEYS[1], ARGV[1]
if redis.call('GETRANGE', key, size + ${COUNT_BYTES}, -1) ~= ARGV[2] then return end${body}`;

/** Takes bit offsets, as one string. Replies with a byte for each bit. */
export const GET_BITS = guarded(`
local ops, n = {}, 0
for offset in ARGV[3]:gmatch('%d+') do
  ops[n + 1], ops[n + 2], ops[n + 3], n = 'GET', 'u1', offset, n + 3
end
return string.char(unpack(redis.call('BITFIELD_RO', key, unpack(ops))))`);

/** The same, but sets them, and raises the count by one more argument. */
export const SET_BITS = guarded(`
local ops, n = {}, 0
for offset in ARGV[3]:gmatch('%d+') do
  ops[n + 1], ops[n + 2], ops[n + 3], ops[n + 4], n = 'SET', 'u1', offset, '1', n + 4
end
local old = redis.call('BITFIELD', key, 'OVERFLOW', 'SAT', 'INCRBY', 'i64', size * 8, ARGV[4],
  unpack(ops))
return string.char(unpack(old, 2))`);

/** Takes the offsets of the first and the last byte. */
export const READ = guarded(`
return redis.call('GETRANGE', key, ARGV[3], ARGV[4])`);

export const COUNT_BITS = guarded(`
return tostring(redis.call('BITCOUNT', key, 0, size - 1))`);

/** Takes an offset and bytes, a multiple of 4. BITOP is no use: it writes only whole strings. */
export const OR_BYTES = guarded(`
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

/**
 * A script for a key that may hold anything. What `peek` gives is empty only if there is no key.
 * @param {string} body
 */
const wary = (body) => `local key = KEYS[1]
local function peek(start)
  local kind = redis.call('TYPE', key).ok
  if kind == 'none' then return '' end
  local text = kind == 'string' and redis.call('GETRANGE', key, start, -1) or ''
  return text == '' and kind or text
end${body}`;

/** A condition: the key, whose end is `marker`, is a segment with no bit set and a count of 0. */
const IS_UNUSED = `#marker == ${MARKER_BYTES} and redis.call('STRLEN', key) > ${TRAILER_BYTES} and
  redis.call('BITPOS', key, 1, 0, -${MARKER_BYTES + 1}) < 0`;

export const GET_RECORD = wary(`
return peek(0)`);

/**
 * Takes the record that it expects, and the next one. Replies with the one that is there now.
 * Redis lets a script that has begun to write go on, so a full server can still delete a filter.
 */
export const SWAP_RECORD = wary(`
if peek(0) == ARGV[1] then
  redis.call('DEL', key)
  if ARGV[2] ~= '' then redis.call('SET', key, ARGV[2]) end
end
return peek(0)`);

export const GET_MARKER = wary(`
return peek(-${MARKER_BYTES})`);

/**
 * Replies with a segment's marker, or nil if it is anything but an unused segment. Given a size
 * and an id, it first makes one that is missing. The server's clock completes the marker, so not
 * even this very command, sent twice, can make a segment that passes for a lost one.
 */
export const PREPARE = wary(`
local marker = peek(-${MARKER_BYTES})
if marker ~= '' then
  return ${IS_UNUSED} and marker
elseif ARGV[1] then
  local now = redis.call('TIME')
  marker = string.format('%s%010d%06d', ARGV[2], now[1], now[2])
  redis.call('SETRANGE', key, ARGV[1] + ${COUNT_BYTES}, marker)
end
return marker`);

/** Removes a segment, if it still has the given marker. */
export const DROP = wary(`
if peek(-${MARKER_BYTES}) == ARGV[1] then redis.call('DEL', key) end`);

/** Removes a segment, if it is still unused and its marker starts with the given text. */
export const DROP_UNUSED = wary(`
local marker = peek(-${MARKER_BYTES})
if marker:sub(1, #ARGV[1]) == ARGV[1] and ${IS_UNUSED} then redis.call('DEL', key) end`);
