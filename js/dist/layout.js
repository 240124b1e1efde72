// Generated from c/wasm by tools/layout.js.
export const BUILDER_BYTES = 248;
export const GATHERING_BYTES = 2101568;
export const RUN_DIGESTS = 65536;
export const RUN_BINS_AT = 256;
export const RUN_BINS_BYTES = 4100;
export const SHORT_DIGEST_BYTES = 16;
export const SOLVED_SHARD_AT = 264;
export const ADDING_PASS = 1;
export const BUILT = 4;
export const EXCERPT_BYTES = 40;
export const MESSAGE_PART_BYTES = 12;
export const DECODER_BYTES = 74552;
export const DECODER_PIECE = 8256;
export const HAS_HEADER = 1;
export const HAS_PIECE = 2;
export const HAS_ATTACHMENT = 4;
export const FINISHED = 3;
export const ENCODER_BYTES = 227488;
export const ENCODER_PIECE = 8256;
export const UNION = 0;
export const INTERSECTION = 1;
export const SEGMENT_SHIFT = 30;
export const YES = 1;
export const NO = 2;
export const MAX_HASHES = 255;
export const HEADER_BYTES = 64;
export const LEAST_UNKNOWN_COUNT = 9007199254740992;
export const TALLY_BYTES = 24;
export const BATCH_KEYS = 512;
export const DIGEST_BYTES = 32;
export const MAX_KEY_BYTES = 16777216;
export const ROOM_FACTOR = 4;
export const BYTES_FORM = 1;
export const INT64_TAG = 34;
export const UINT64_TAG = 35;
export const LINES_BYTES = 17856;
export const LOOKUP_BYTES = 72;
export const OPENING_BYTES = 7296;
export const MAX_SHARD_BYTES = 16384;
export const BLANKS = -2;
export const OPTIONS = 196608;
export const STRINGS = 196712;
export const RESULT = 200808;
export const TALLY = 201320;
export const HEADER = 201344;
export const ANSWERS = 209600;
export const TAGS = 210112;
export const DIGESTS = 212160;
export const INPUT = 228544;
export const ROOM = 294080;
export const ERRAND = 621760;
export const JOB = 638736;
export const HEAP = 917504;
export const INPUT_BYTES = 65536;
export const STRING_BYTES = 512;
export const IDENTIFY_BYTES = 512;
export const CAN_ADD = 0;
export const CAN_REMOVE = 1;
export const CAN_COMBINE = 2;
export const CAN_GROW = 3;
/** @type {Record<string, [offset: number, type: string]>} */
export const BUILDER = {"addsDirectly":[168,"Y"],"jobs":[196,"I"]};
/** @type {Record<string, [offset: number, type: string]>} */
export const WORKER = {"firstBin":[304,"I"],"endBin":[308,"I"]};
/** @type {Record<string, [offset: number, type: string]>} */
export const MESSAGE_PART = {"address":[0,"I"],"size":[4,"I"],"option":[8,"S"]};
/** @type {Record<string, [offset: number, type: string]>} */
export const DECODER = {"fileBytes":[8272,"Q"]};
/** @type {Record<string, [offset: number, type: string]>} */
export const ENCODER = {"totalBytes":[8272,"Q"],"output":[8288,"I"],"outputSize":[8292,"I"],"finished":[8302,"Y"],"inAttachment":[8303,"Y"]};
/** @type {Record<string, [offset: number, type: string]>} */
export const PIECE = {"offset":[0,"Q"],"address":[8,"I"],"size":[12,"I"]};
/** @type {Record<string, [offset: number, type: string]>} */
export const SUITED = {"kind":[4,"S"],"scheme":[12,"S"],"sizing":[16,"S"]};
/** @type {Record<string, [offset: number, type: string]>} */
export const OPTION_FIELDS = {"kind":[4,"S"],"keyType":[8,"S"],"scheme":[12,"S"],"sizing":[16,"S"],"format":[20,"S"],"hex":[24,"Y"],"capacity":[32,"Q"],"errorRate":[40,"D"],"bits":[48,"Q"],"hashes":[56,"Q"],"seed":[64,"Q"],"maxBytes":[72,"Q"],"window":[80,"Q"],"ignoreCase":[88,"I"]};
/** @type {Record<string, [offset: number, type: string]>} */
export const SHAPE = {"kind":[48,"S"],"keyType":[52,"S"],"scheme":[56,"S"],"bits":[0,"Q"],"hashes":[8,"Q"],"seed":[16,"B"],"capacity":[24,"Q"],"errorRate":[40,"D"],"byteLength":[32,"Q"],"ignoreCase":[72,"Y"],"window":[64,"Q"]};
/** @type {Record<string, [offset: number, type: string]>} */
export const STATS = {"added":[0,"Q"],"load":[16,"D"],"setBits":[8,"Q"],"fill":[24,"D"],"estimatedCount":[32,"D"],"estimatedErrorRate":[40,"D"]};
/** @type {Record<string, [offset: number, type: string]>} */
export const HEADER_FIELDS = {"added":[32,"Q"]};
/** @type {Record<string, [offset: number, type: string]>} */
export const TALLY_FIELDS = {"setBits":[0,"Q"]};
/** @type {Record<string, [offset: number, type: string]>} */
export const LIST_FIELDS = {"keyType":[4,"S"],"column":[8,"S"],"delimiter":[12,"S"],"comment":[16,"S"],"field":[24,"Q"],"raw":[32,"Y"]};
/** @type {Record<string, [offset: number, type: string]>} */
export const LOOKUP = {"shardBytes":[48,"Q"]};
/** @type {Record<string, [offset: number, type: string]>} */
export const ROW_FIELDS = {"line":[0,"Q"],"text":[8,"I"],"textSize":[12,"I"],"key":[16,"I"],"keySize":[24,"I"],"integer":[16,"B"],"isKeyless":[32,"Y"],"isInteger":[33,"Y"],"isNegative":[34,"Y"]};
/** @type {Record<string, [offset: number, type: string]>} */
export const IDENTITY = {"content":[0,"S"],"format":[4,"S"],"encoding":[8,"S"],"refusal":[12,"S"],"hex":[16,"Y"]};
/** @typedef {Record<"startBuilder" | "expectKeys" | "gather" | "sealRun" | "nextPass" | "passWrites" | "lengthen" | "workingBytes" | "startJob" | "takeDigests" | "stepJob" | "serve" | "failureCode" | "failureReason" | "failurePosition" | "failureParts" | "startDecoder" | "feedDecoder" | "stepDecoder" | "startEncoder" | "attachToEncoder" | "stepEncoder" | "writeHead" | "filterBytes" | "firstSegmentBytes" | "open" | "outline" | "clear" | "setTime" | "stats" | "health" | "borrow" | "writeBack" | "combineHeaders" | "combinePiece" | "outlineAgrees" | "pieceEquals" | "suitFormat" | "dumpWarning" | "defaultOptions" | "plan" | "planEmpty" | "shape" | "payloadBytes" | "outlineBytes" | "checkCombinable" | "isBitArray" | "needsWholeTally" | "tally" | "tallyStats" | "digest" | "addDigests" | "hasDigests" | "countDigest" | "removeDigest" | "positions" | "isInlined" | "probeInlined" | "probe" | "defaultListOptions" | "startLines" | "linesSpace" | "feedLines" | "digestLines" | "lookAtLines" | "rawWarning" | "linesWarning" | "lineNumber" | "finishedLines" | "openLookup" | "shardOffset" | "askShard" | "nextRows" | "showRow" | "seekAnyHeader" | "showHeader" | "showName" | "delimiterOf" | "trimmedLines" | "identify" | "parseCount" | "parseDuration" | "spellRate" | "expectedErrorRate" | "kindCan" | "kindName" | "keyTypeName" | "schemeName" | "sizingName" | "formatName", (...numbers: number[]) => number>} Core */
