"use strict";
var WASM = () =>
  process.getBuiltinModule("node:fs").readFileSync(new URL("./isobloom.wasm", import.meta.url));
var BUILDER={jobs:[168,"I"],firstBin:[368,"I"],endBin:[372,"I"]},MESSAGE_PART={address:[0,"I"],size:[
4,"I"],option:[8,"S"]},DECODER={fileBytes:[8272,"Q"]},ENCODER={totalBytes:[8272,"Q"],output:[8288,"I"],
outputSize:[8292,"I"],finished:[8302,"Y"],inAttachment:[8303,"Y"]};var PIECE={offset:[0,"Q"],address:[8,"I"],size:[12,"I"]},OPTION_FIELDS={kind:[0,"S"],keyType:[4,"S"],
scheme:[8,"S"],sizing:[12,"S"],format:[16,"S"],hex:[20,"Y"],capacity:[24,"Q"],errorRate:[32,"D"],bits:[
40,"Q"],hashes:[48,"Q"],seed:[56,"Q"],maxBytes:[64,"Q"],window:[72,"Q"],ignoreCase:[80,"I"]},SHAPE={
kind:[56,"S"],keyType:[60,"S"],scheme:[64,"S"],bits:[0,"Q"],hashes:[8,"Q"],seed:[16,"B"],capacity:[24,
"Q"],errorRate:[48,"D"],byteLength:[32,"Q"],ignoreCase:[68,"Y"],window:[40,"Q"]},STATS={added:[0,"Q"],
load:[16,"D"],setBits:[8,"Q"],fill:[24,"D"],estimatedCount:[32,"D"],estimatedErrorRate:[40,"D"]};var LIST_FIELDS={keyType:[0,"S"],column:[4,"S"],delimiter:[8,"S"],comment:[12,"S"],field:[16,"Q"],onward:[
32,"Y"],skip:[24,"Q"],quotes:[33,"Y"],asWritten:[34,"Y"],keepsKeyless:[36,"Y"],raw:[35,"Y"]};var FilterError=class extends Error{constructor(code,message,options){super(message,options),this.name=
"FilterError",this.code=code,options?.reason&&(this.reason=options.reason),options?.option&&(this.option=
options.option),options?.line&&(this.line=options.line),options?.offset!==void 0&&(this.offset=options.
offset)}},errorInputs=new WeakMap;function errorOf(type,parts,facts={}){let message=parts.map(part=>typeof part==
"string"?part:`\`${part.option}\``),all={...parts.find(part=>typeof part!="string"),...facts},error=type===
"TypeError"||type==="RangeError"?Object.assign(new globalThis[type](message.join("")),all):new FilterError(
type,message.join(""),all);return errorInputs.set(error,{type,parts,facts}),error}function messageParts(error){
return(errorInputs.get(error)?.parts??[error.message]).filter(part=>part!=="")}function atIndex(error,index){
let inputs=errorInputs.get(error);return!inputs||error instanceof FilterError?error:errorOf(inputs.type,
[`index ${index}: `,...inputs.parts],{...inputs.facts,index})}function inOption(error,option){let inputs=errorInputs.
get(error);if(!inputs)return error;let facts={...inputs.facts,option:error.option??option};return errorOf(
inputs.type,[{option},": ",...inputs.parts],facts)}function classOf(value){return Object.prototype.toString.
call(value).slice(8,-1)}function describe(value){return typeof value=="string"?`the string ${JSON.stringify(
value.slice(0,40))}${value.length>40?"...":""}`:typeof value=="bigint"?`${value}n`:Object(value)===value?
`an object (${classOf(value)})`:String(value)}function badArgument(Class,subject,expected,value,facts){
return errorOf(Class===TypeError?"TypeError":"RangeError",[subject,` must be ${expected}, not ${describe(
value)}`],facts)}function isUint8Array(value){return value instanceof Uint8Array||ArrayBuffer.isView(value)&&classOf(
value)==="Uint8Array"}function asBytes(value){return isUint8Array(value)?value:classOf(value)==="Arr\
ayBuffer"?new Uint8Array(value):void 0}function checkAttached(view){Uint8Array.prototype.at.call(view,
0)}function asPlainBytes(value){let bytes=asBytes(value);if(bytes)return checkAttached(bytes),new Uint8Array(
bytes.buffer,bytes.byteOffset,bytes.length)}var encoder;function encodeKey(key,badKey2){if(typeof key==
"number"||typeof key=="bigint"){let isNumber=typeof key=="number";if(isNumber?!Number.isSafeInteger(
key):key<-(2**63)||key>=2**64)throw badKey2(RangeError,isNumber?"a safe integer":"from -2^63 to 2^64\
-1",key);return[new Uint8Array(BigInt64Array.of(BigInt(key)).buffer),key<0?34:35]}encoder??=new TextEncoder;
let isText=typeof key=="string",bytes=isText?encoder.encode(key.slice(0,16777217)):asBytes(key);if(!bytes)
throw badKey2(TypeError,"a string, an integer or bytes",key);if(bytes.length>16777216)throw badKey2(
RangeError,"at most 16 MiB",key);return[bytes,bytes.length*4+(isText?0:1)]}var ofType=type=>(name,value)=>{if(typeof value!==type)throw badArgument(TypeError,name,`a ${type}`,
value)},text=ofType("string"),number=ofType("number"),integerFrom=least=>(name,value)=>{if(number(name,
value),!Number.isSafeInteger(value)||value<least)throw badArgument(RangeError,name,`an integer from ${least}\
 to 2^53-1`,value)};function seed(name,value){if(typeof value!="bigint")integerFrom(0)(name,value);else if(BigInt.
asUintN(64,value)!==value)throw badArgument(RangeError,name,"from 0 to 2^64-1",value)}function signal(name,value){
if(classOf(value)!=="AbortSignal")throw badArgument(TypeError,name,"an AbortSignal",value)}function field(name,value){
if(typeof value!="string")integerFrom(1)(name,value);else if(!/^[1-9]\d{0,9}-$/.test(value))throw badArgument(
TypeError,name,'a number, or text such as "2-"',value)}function list(name,value){if(Object(value)!==
value)throw badArgument(TypeError,name,"a list of keys",value)}var SHAPE2={kind:text,keyType:text,scheme:text,
bits:integerFrom(1),hashes:integerFrom(1),seed,maxBytes:integerFrom(0),ignoreCase:ofType("boolean"),
clock:ofType("function")},MAKING={capacity:integerFrom(1),errorRate:number,sizing:text,window:integerFrom(
1),...SHAPE2},BUILDING={...MAKING,exactFor:list},DUMPING={format:text},LOADING={...DUMPING,...SHAPE2},
LISTING={column:text,field,delimiter:text,comment:text,skip:integerFrom(0),quotes:ofType("boolean"),
asWritten:ofType("boolean"),raw:ofType("boolean"),onWarning:ofType("function")},STREAMING={signal,onProgress:ofType(
"function")},LIST_STREAMING={...LISTING,...STREAMING,encoding:text};function readOptions(options={},checks){
if(classOf(options)!=="Object")throw badArgument(TypeError,"options","an object",options);let given={},
known=Object.keys(checks);for(let name of new Set([...Object.keys(options),...known])){let value=options[name];
if(value!==void 0){if(!known.includes(name))throw new TypeError(`unknown option ${JSON.stringify(name)}\
: this call takes ${known.join(", ")}`);checks[name]({option:name},value),given[name]=value}}return given}function feedWhole(bytes,{chunkBytes,feed}){let start2=0;do{let end=start2+chunkBytes;if(feed(bytes.
subarray(start2,end),end>=bytes.length))return;start2=end}while(start2<bytes.length)}function sizeOfSource(source){
return typeof source?.stream=="function"?source.size:null}function isDisturbed(stream){try{return!new Response(
stream)}catch(error){return error.name==="TypeError"}}function checkUnread(stream,name,source=stream){
if(source?.bodyUsed||source?.getReader&&isDisturbed(source)||stream?.readableDidRead||stream?.readableEnded||
stream?.listenerCount?.("readable"))throw new TypeError(`${name} was already read, wholly or in part`)}
function readerOf(source){let body=typeof source?.ok=="boolean"?source.body??new Blob:source,stream=sizeOfSource(
body)===null?body:body.stream();if(checkUnread(stream,"source",source),typeof stream?.getReader=="fu\
nction")return stream.getReader();let iterator=stream?.[Symbol.asyncIterator]?.();if(!iterator)throw badArgument(
TypeError,"source","a Response, Blob, ReadableStream or async iterable of bytes",source);return{read:async()=>iterator.
next(),async cancel(){stream.destroy?.(),await iterator.return?.()}}}async function closeSource(source,reason){
try{await readerOf(source).cancel(reason)}catch{}}function unlessAborted(promise,signal2){return signal2?
new Promise((resolve,reject)=>{let abort=()=>reject(signal2.reason);signal2.addEventListener("abort",
abort),promise.then(resolve,reject).finally(()=>signal2.removeEventListener("abort",abort)),signal2.
aborted&&abort()}):promise}async function feedSource(source,{signal:signal2,onProgress},start2){let reader=readerOf(
source),pace=pacer(),cancel=reason=>{reader.cancel(reason).catch(()=>{})},doneBytes=0;try{let consumer=start2();
if(source.ok===!1)throw new FilterError(consumer.refusal,`the response has HTTP status ${source.status}`);
for(;;){signal2?.throwIfAborted();let reading=unlessAborted(reader.read(),signal2);await consumer.whileWaiting?.(
reading);let{done,value}=await reading;if(done)break;let bytes=asPlainBytes(value);if(!bytes)throw badArgument(
TypeError,"a chunk of the source","a Uint8Array",value);for(let at=0,{length}=bytes;at<length;at+=consumer.
chunkBytes){if(bytes.length<length)throw new TypeError("a chunk of the source was detached in use");
let chunk=bytes.subarray(at,at+consumer.chunkBytes);if(consumer.feed(chunk,!1))return cancel(void 0);
doneBytes+=chunk.length,onProgress?.(doneBytes,consumer.totalBytes?.()??sizeOfSource(source)),await pace(),
signal2?.throwIfAborted()}}consumer.feed(new Uint8Array,!0)}catch(error){throw cancel(error),error}}
var TURN_MS=10;function pacer(){let turnStart=Date.now();return async()=>{Math.abs(Date.now()-turnStart)<
TURN_MS||(await new Promise(resume=>setTimeout(resume)),turnStart=Date.now())}}var CORE=WASM,DECODER2="0061736d0100000001160460000060027f7f017f60047f7f7f7f017f6000017f020f0103656e\
76066d656d6f7279020001030504000102030608017f01419080010b070a01066465636f646500010801000ae009040e0041\
800841004190f000fc0b000bfd06010a7f230041106b220824004180082000360200418408280200210241052100037f2000\
047f41840810032002410874722202360200200041016b21000c0105418808417f3602002008fd0c00000000000000000000\
000000000000fd0b0400034020034101742200418c086a41024100410010024504402001200141016b22002d000041057641\
800c6c41be0f6a418002200020082802006b2d0000200341064b41087410023a0000417d417a2003410a491b20036a410020\
0341044f1b2103200141016a21010c010b200041a4086a2102410021000240027f024003404104210420004104460d012002\
41024100410010020440200241186a2102200041016a21000c010b0b200022044101470d004101210420034101744184096a\
41024100410010020d00410b4109200341064b1b210341010c010b027f41e0f30041bcef0020041b41024100410010024504\
4041e6f30041c2ef0020041b41084100410010020c010b41e2f30041beef0020041b410241004100100245044041f6f30041\
d2ef0020041b410841004100100241086a0c010b4186f40041e2ef0020041b41800241004100100241106a0b210a02400240\
20040440200441027420086a41046b28020021070c010b4103200a200a41034f1b410774419e096a41c00041004100100222\
064104490440200621070c020b418408280200210541880828020021002006410e4921092006410171410272200641017641\
016b220274220b21070340200945200241044b7145044041012105200b41017420064101746b419e0d6a419e0f20091b4102\
6b210641002100034020002002460d032006200541017422056a4102410041001002220920056a2105200920007420076a21\
07200041016a21000c000b000b418808200041ffffff074d047f418408100320054108747222053602002000410874052000\
0b4101762200360200200020054b0440200241016b210205418408200520006b22053602004101200241016b22027420076a\
21070b0c000b000b2007417f460d020b200441016b4103714102742100034020000440200020086a2206200641046b280200\
360200200041046b21000c010b0b200820073602004108410720041b41034100200341064b1b6a2103200a41026a0b210003\
402000450d0220012008280200417f7320016a2d00003a0000200141016a2101200041016b21000c000b000b0b200841106a\
240020010b0b0bcd0101097f41840828020021064188082802002105410121040340200541ffffff074b047f200605200541\
0874210510032006410874720b2107418808200520044101742209200020034101746a200241017422022003714101746a6a\
220a2e0100220b4180086a220c2005410b766c22046b2004200420074d22081b220536020041840820072004410020081b6b\
2206360200200a200b411f41801020081b200c6b4105766a3b01002002417f4100200420074b1b7320037121032008200972\
22042001490d000b200420016b0b800101047f4180082802002101418cf80028020021024188f80028020021000340200041\
074b45044020012d000021034188f800200041066a2200360200418008200141016a2201360200418cf8002003200341dc00\
4b6b41236b20024106747222023602000c010b0b4188f800200041086b2200360200200220007641ff01710b";var PAGE_BYTES=65536,DECODER_BYTES=8*PAGE_BYTES,compiled,lateCalls={};function useModule(module){compiled=
module}function compile(bytes){try{return new WebAssembly.Module(bytes)}catch(cause){throw new FilterError(
"NO_WASM",`isobloom needs WebAssembly with SIMD, and a Content Security Policy must allow 'wasm-unsa\
fe-eval'. To only ask a filter, isobloom/lite needs neither (${cause})`,{cause})}}function instantiate(module,size,host={}){
let pages=Math.ceil(size/PAGE_BYTES);try{let memory=new WebAssembly.Memory({initial:pages,maximum:pages}),
{exports}=new WebAssembly.Instance(module,{env:{memory},host});return[exports,new Uint8Array(memory.
buffer)]}catch(cause){throw new FilterError("OUT_OF_MEMORY",`could not get ${size} bytes of WebAssem\
bly memory. Under a limit on virtual memory, run Node with --disable-wasm-trap-handler`,{cause})}}function compileText(text2){
let decoder=compile(Uint8Array.from(DECODER2.match(/../g)??[],hex=>Number.parseInt(hex,16))),[{decode},
bytes]=instantiate(decoder,DECODER_BYTES);new TextEncoder().encodeInto(text2,bytes.subarray(PAGE_BYTES));
let start2=PAGE_BYTES+text2.length+1;return compile(bytes.subarray(start2,decode(PAGE_BYTES,start2)))}
function instantiateCore(size,host){compiled??=typeof CORE=="string"?compileText(CORE):compile(CORE());
let[exports,bytes]=instantiate(compiled,size,host);return[{__proto__:lateCalls,...exports},bytes]}var READERS={Q:(arena,address)=>arena.readUint64(address),B:({view},address)=>view.getBigUint64(address,
!0),I:({view},address)=>view.getUint32(address,!0),D:({view},address)=>view.getFloat64(address,!0),Y:({
bytes},address)=>bytes[address]!==0,S:(arena,address)=>arena.readString(arena.view.getUint32(address,
!0))};function readStruct(arena,address,fields){let values={};for(let name in fields)values[name]=READERS[fields[name][1]](
arena,address+fields[name][0]);return values}function writeString(arena,text2,slot){let address=608864+
slot*512,escaped=text2.slice(0,512).replaceAll("\0","\\u0000"),{written}=arena.encoder.encodeInto(escaped,
arena.at(address,511));return arena.bytes[address+written]=0,address}function writeStruct(arena,address,fields,values){
let{view}=arena,slot=0;for(let[name,[offset,type]]of Object.entries(fields)){let[at,value]=[address+
offset,values[name]];value!==void 0&&(type==="D"?view.setFloat64(at,value,!0):type==="Y"?view.setUint8(
at,value):type==="I"?view.setUint32(at,value,!0):type==="S"?view.setUint32(at,writeString(arena,value,
slot++),!0):view.setBigUint64(at,BigInt(value),!0))}return address}function readShape({arena,address}){
arena.core.shape(address,612960);let shape=readStruct(arena,612960,SHAPE);for(let name of["capacity",
"errorRate","window"])shape[name]||=null;return shape}function readStats(arena){let stats=readStruct(
arena,612960,STATS);return Number.isSafeInteger(stats.added)||(stats.added=null),Number.isNaN(stats.
load)&&(stats.load=null),stats}function readPiece(arena,at){let{offset,address,size}=readStruct(arena,
at,PIECE);return{offset,bytes:arena.at(address,size)}}var HOST_CALLS=["allocate","release","locate","read","write","send"],Arena=class{stageText;probeKey;expectsAscii=!0;host=null;constructor(size){
let imports=HOST_CALLS.map(name=>[name,(a,b,c,d)=>this.host?.[name](a,b,c,d)]),[core,bytes]=instantiateCore(
size,Object.fromEntries(imports)),{buffer}=bytes;this.core=core,this.bytes=bytes,this.view=new DataView(
buffer),this.input=new Uint8Array(buffer,215552,65536),this.tags=new Int32Array(buffer,197120,512),this.
answers=new Uint8Array(buffer,196608,512),this.encoder=new TextEncoder,this.decoder=new TextDecoder(
"utf-8",{ignoreBOM:!0})}at(address,size){return this.bytes.subarray(address,address+size)}copyIn(address,source,size){
return(source.arena!==this||source.address!==address)&&this.bytes.set(source.arena.at(source.address,
size),address),address}copyHeader(header){return this.copyIn(613520,header,64)}copyHeaders(headers){
return this.copyIn(613520,headers,headers.arena.core.H(headers.address))}readUint64(address){return this.
view.getUint32(address,!0)+this.view.getUint32(address+4,!0)*2**32}readString(address){return address===
0?null:this.decoder.decode(this.bytes.subarray(address,this.bytes.indexOf(0,address)))}failure(){return lastError(
this)}check(result){if(result<0)throw this.failure();return result}};function lastError(arena,type,errorRate){
let{core}=arena;type??=arena.readString(core.j());let reason=arena.readString(core.k()),parts=Array.
from({length:core.m(612960)},(_,i)=>{let part=readStruct(arena,612960+i*12,MESSAGE_PART);return part.
option?{option:part.option}:arena.decoder.decode(arena.at(part.address,part.size))});return reason===
"BAD_RATE"&&errorRate!==void 0&&parts.push(`, not ${errorRate}`),errorOf(type,parts,{...reason&&{reason},
...type==="BAD_LINE"&&{line:core.l()},...reason==="NOT_HEX"&&{offset:core.l()}})}var aligned=bytes=>Math.ceil(bytes/64)*64,Allocation=class{constructor(arena,address,size,pool){this.
arena=arena,this.address=address,this.size=size,this.pool=pool}release(){this.pool?.registry?.unregister(
this),this.pool?.giveBack(this.address,this.size),this.pool=void 0}},Pool=class{inUse=0;#ends=new Map;#starts=new Map;#largest=0;#onHole;registry=globalThis.
FinalizationRegistry&&new FinalizationRegistry(([address,size])=>this.giveBack(address,size));constructor(size,onHole){
this.size=size,this.arena=new Arena(917504+size),this.#onHole=onHole,this.#addHole(917504,917504+size)}#addHole(start2,end){
this.#ends.set(start2,end),this.#starts.set(end,start2),this.#largest=Math.max(this.#largest,end-start2)}#removeHole(start2,end){
this.#ends.delete(start2),this.#starts.delete(end)}take(wanted){let size=aligned(Math.max(wanted,1));
if(!(size>this.#largest)){for(let[start2,end]of this.#ends){if(end-start2<size)continue;this.#removeHole(
start2,end),start2+size<end&&this.#addHole(start2+size,end),this.arena.at(start2,size).fill(0);let allocation=new Allocation(
this.arena,start2,size,this);return this.inUse++,this.registry?.register(allocation,[start2,size],allocation),
allocation}this.#largest=size-1}}giveBack(address,size){let start2=this.#starts.get(address)??address,
end=this.#ends.get(address+size)??address+size;start2<address&&this.#removeHole(start2,address),end>
address+size&&this.#removeHole(address+size,end),this.#addHole(start2,end),this.inUse--,this.#onHole(
this)}},limits={segmentShift:30,poolBytes:32<<20},SizeClass=class{newest;#reusable=new Set;constructor(maxShare,firstShare){
this.maxShare=maxShare,this.firstShare=firstShare}addPool(){let size=this.newest?4*this.newest.size:
this.firstShare*limits.poolBytes,pool=new Pool(aligned(Math.min(size,limits.poolBytes)),changed=>{changed.
inUse>0&&changed!==this.newest?this.#reusable.add(changed):this.#reusable.delete(changed)});return this.
newest=pool,pool}take(size){for(let pool of this.#reusable){let allocation=pool.take(size);if(allocation)
return allocation}return this.newest?.take(size)??this.addPool().take(size)}},[SMALL,MEDIUM,LARGE]=[
new SizeClass(1/2048,1/128),new SizeClass(1/128,1/16),new SizeClass(1/4,1)],GROWING=new SizeClass(1/
4,1);function allocate(size,willGrow=!1){return(willGrow?[GROWING]:[SMALL,MEDIUM,LARGE]).find(({maxShare})=>size<=
maxShare*limits.poolBytes)?.take(size)??new Allocation(new Arena(917504+size),917504,size)}function anyArena(){
return(SMALL.newest??SMALL.addPool()).arena}var NOT_STAGED=-1,MAX_SHORT_TEXT=28,MAX_LOOPED_TEXT=globalThis.Buffer?0:256,SHORT_KEY_ROOM=3*MAX_SHORT_TEXT+
1;function cacheUtf8(utf8Cache,met){let encoder2=new TextEncoder;for(let unit=met&-128;unit<=(met|127);unit++){
let bytes=encoder2.encode(String.fromCharCode(unit));utf8Cache[unit]=bytes[0]|bytes[1]<<8|bytes[2]<<
16|bytes.length<<24}}function textStagerOf(arena){return arena.stageText??=makeTextStager(arena),arena.
stageText}function makeTextStager(arena){let{input,view,encoder:encoder2}=arena,buffer=/^Node/.test(
globalThis.navigator?.userAgent)&&!/^v22\.7\./.test(globalThis.process?.version)?globalThis.Buffer?.
from(view.buffer,215552,65536):void 0,words=new Int32Array(view.buffer,215552,MAX_SHORT_TEXT/4),utf8Cache=new Int32Array(
65536),packAscii=text2=>{let even=0,odd=0,bits=0;switch(text2.length){case 28:odd=text2.charCodeAt(27)<<
16;case 27:even=text2.charCodeAt(26)<<16;case 26:odd|=text2.charCodeAt(25);case 25:even|=text2.charCodeAt(
24),bits|=even|odd,words[6]=even|odd<<8;case 24:odd=text2.charCodeAt(23)<<16;case 23:even=text2.charCodeAt(
22)<<16;case 22:odd|=text2.charCodeAt(21);case 21:even|=text2.charCodeAt(20),bits|=even|odd,words[5]=
even|odd<<8;case 20:odd=text2.charCodeAt(19)<<16;case 19:even=text2.charCodeAt(18)<<16;case 18:odd|=
text2.charCodeAt(17);case 17:even|=text2.charCodeAt(16),bits|=even|odd,words[4]=even|odd<<8;case 16:
odd=text2.charCodeAt(15)<<16;case 15:even=text2.charCodeAt(14)<<16;case 14:odd|=text2.charCodeAt(13);case 13:
even|=text2.charCodeAt(12),bits|=even|odd,words[3]=even|odd<<8;case 12:odd=text2.charCodeAt(11)<<16;case 11:
even=text2.charCodeAt(10)<<16;case 10:odd|=text2.charCodeAt(9);case 9:even|=text2.charCodeAt(8),bits|=
even|odd,words[2]=even|odd<<8;case 8:odd=text2.charCodeAt(7)<<16;case 7:even=text2.charCodeAt(6)<<16;case 6:
odd|=text2.charCodeAt(5);case 5:even|=text2.charCodeAt(4),bits|=even|odd,words[1]=even|odd<<8;case 4:
odd=text2.charCodeAt(3)<<16;case 3:even=text2.charCodeAt(2)<<16;case 2:odd|=text2.charCodeAt(1);case 1:
even|=text2.charCodeAt(0),bits|=even|odd,words[0]=even|odd<<8}return(bits&4286644096)===0},loopAscii=text2=>{
let last=text2.length-4,bits=0;for(let next2=0;next2<text2.length;next2+=4){let i=Math.min(next2,last),
even=text2.charCodeAt(i)|text2.charCodeAt(i+2)<<16,odd=text2.charCodeAt(i+1)|text2.charCodeAt(i+3)<<
16;bits|=even|odd,view.setInt32(215552+i,even|odd<<8,!0)}return(bits&4286644096)===0},encodeShort=(text2,offset)=>{
let{length}=text2,end=215552+offset;for(let i=0;i<length;i++){let unit=text2.charCodeAt(i),utf8=utf8Cache[unit];
if(utf8===0)return(unit<55296||unit>=57344)&&cacheUtf8(utf8Cache,unit),NOT_STAGED;view.setInt32(end,
utf8,!0),end=end+(utf8>>>24)|0}return end-215552-offset};return(text2,offset)=>{let isShort=text2.length<=
MAX_SHORT_TEXT;if(offset===0&&arena.expectsAscii===!0&&(isShort?packAscii(text2):text2.length<=MAX_LOOPED_TEXT&&
loopAscii(text2))===!0)return text2.length<<2;let size=isShort?encodeShort(text2,offset):NOT_STAGED;
if(size===NOT_STAGED){if(3*text2.length>65536-offset)return NOT_STAGED;size=buffer!==void 0&&offset===
0?buffer.write(text2):encoder2.encodeInto(text2,offset===0?input:input.subarray(offset)).written}return arena.
expectsAscii=size===text2.length,size<<2}}function stageKey(arena,key,offset){return offset>65536-SHORT_KEY_ROOM?NOT_STAGED:typeof key=="strin\
g"?textStagerOf(arena)(key,offset):stageOther(arena,key,offset)}function stageOther(arena,key,offset){
let address=215552+offset;return typeof key=="number"&&Number.isSafeInteger(key)?(arena.view.setInt32(
address,key,!0),arena.view.setInt32(address+4,Math.floor(key/2**32),!0),34):typeof key=="bigint"&&key>=
-(2n**63n)&&key<2n**64n?(arena.view.setBigUint64(address,key,!0),key<0n?34:35):isUint8Array(key)&&key.
length>0&&key.length<=65536-offset?(arena.input.set(key,offset),key.length*4+1):NOT_STAGED}var badKey=(Class,expected,key)=>badArgument(
Class,"key",expected,key,{reason:"BAD_KEY"}),hasLoneSurrogate=key=>typeof key=="string"&&/\p{Cs}/u.test(
key);function checkSurrogates({arena,address},key){if(arena.core.hasOwnSurrogates(address)&&hasLoneSurrogate(
key))throw badKey(RangeError,"free of lone surrogates with this scheme",key)}function digestStaged({
arena,address:header},tag,address,room){if(arena.tags[0]=tag,arena.core.digest(header,address,1,room)===
0)throw arena.failure();return arena}function digestKey(header,key){let{arena}=header,tag=stageKey(arena,
key,0);if((tag===NOT_STAGED||!arena.expectsAscii)&&checkSurrogates(header,key),tag!==NOT_STAGED)return digestStaged(
header,tag,215552,281088);let[bytes,encodedTag]=encodeKey(key,badKey);if(bytes.length<=65536)return arena.
input.set(bytes),digestStaged(header,encodedTag,215552,281088);let space=allocate(5*bytes.length);try{
let spacious=space.arena;spacious.bytes.set(bytes,space.address);let copy={arena:spacious,address:spacious.
copyHeader(header)};return digestStaged(copy,encodedTag,space.address,space.address+bytes.length),arena.
copyIn(199168,{arena:spacious,address:199168},32),arena}finally{space.release()}}function makeKeyProber(arena){
let{probe}=arena.core,stageText=textStagerOf(arena);return(host,key,adding)=>{let tag=typeof key=="s\
tring"?stageText(key,0):stageOther(arena,key,0);if(tag===NOT_STAGED)return 2;arena.host=host;let answer=probe(
host.home.address,tag,adding);if(arena.host=null,answer<0)throw host.failure();return answer}}function probeKey(store,key,adding){
let header=store.prepare(adding===1),{arena}=header;store.hasOwnSurrogates===!0&&checkSurrogates(header,
key),arena.probeKey??=makeKeyProber(arena);let answer=arena.probeKey(store.memory,key,adding);return answer===
2?store.probe(digestKey(header,key),1,adding===1)[0]:answer}function asIndexed(keys,name="keys"){if(Array.isArray(keys)&&Array.isArray(Object.getPrototypeOf(keys))&&
keys[Symbol.iterator]===keys.values)return keys;let isView=ArrayBuffer.isView(keys);if(isView&&/^(Big|Float64|(Ui|I)nt(16|32))/.
test(classOf(keys)))return checkAttached(keys),keys;if(isView||classOf(keys)==="String"||typeof keys?.[Symbol.
iterator]!="function")throw badArgument(TypeError,name,"an iterable of keys, or a typed array of exa\
ct integers of 16 bits or more",keys);return keys[Symbol.iterator]===Set.prototype.values?[...keys]:
void 0}function stageAscii({tags,input,encoder:encoder2},keys){let joined="",count=0;for(;count<keys.
length;count++){let key=keys[count];if(typeof key!="string"||joined.length+key.length>65536)break;tags[count]=
key.length*4,joined+=key}let{read,written}=encoder2.encodeInto(joined,input);return read===joined.length&&
written===read?count:0}function stageEach(arena,keys){let count=0,wereAscii=!0;for(let offset=0;count<
keys.length;count++){let tag=stageKey(arena,keys[count],offset);if(tag===NOT_STAGED)break;arena.tags[count]=
tag,offset+=tag>>2,wereAscii&&=arena.expectsAscii}return arena.expectsAscii=wereAscii,count}function stageBatch(arena,keys){
if(Array.isArray(keys)){let count=typeof keys[0]=="string"&&arena.expectsAscii?stageAscii(arena,keys):
0;if(count===keys.length||count>512/16)return count}else if(typeof keys[0]=="bigint")return arena.input.
set(new Uint8Array(keys.buffer,keys.byteOffset,keys.byteLength)),arena.tags.fill(classOf(keys)==="Bi\
gInt64Array"?34:35),keys.length;return stageEach(arena,keys)}function digestListed(header,key,index){
try{return digestKey(header,key)}catch(error){throw atIndex(error,index)}}function digestKeys(headerOf,keys,visit){
let indexed=asIndexed(keys),index=0;if(!indexed){for(let key of keys)visit(digestListed(headerOf(),key,
index++),1);return}for(;index<indexed.length;){let end=index+512,batch=Array.isArray(indexed)?indexed.
slice(index,end):indexed.subarray(index,end),header=headerOf(),{arena,address}=header,refused=arena.
core.hasOwnSurrogates(address)?batch.findIndex(hasLoneSurrogate):-1,staged=stageBatch(arena,refused<
0?batch:batch.slice(0,refused)),count=arena.core.digest(address,215552,staged,281088);count===0&&digestListed(
header,batch[0],index),visit(arena,count||1),index+=count||1}}var AbsentKeys=class{count=0;visit=(answers,count)=>{
let ones=0;for(let i=0;i<count;i++)ones+=answers[i];this.count+=ones}},Answers=class{constructor(space){
this.space=space,this.end=0}set(start2,answers,count){start2+count>this.space.length&&(this.space=this.
copy(2*(start2+count))),count===1?this.space[start2]=answers[0]:this.space.set(count<answers.length?
answers.subarray(0,count):answers,start2),this.end=start2+count}copy(length){let copy=new Uint8Array(
length);return copy.set(this.space.subarray(0,length)),copy}};function probeKeys(store,keys,adding,visit){
let headerOf=()=>store.prepare(adding);store.probe(store.header.arena,0,adding),digestKeys(headerOf,
keys,(arena,count)=>visit(store.probe(arena,count,adding),count))}function answerEach(store,keys,adding){
let isIndexed=Array.isArray(keys)||ArrayBuffer.isView(keys),all=new Answers(new Uint8Array(isIndexed?
keys.length:0));return probeKeys(store,keys,adding,(answers,count)=>all.set(all.end,answers,count)),
all.end===all.space.length?all.space:all.copy(all.end)}function addAll(store,keys){let absent=new AbsentKeys;
return probeKeys(store,keys,!0,absent.visit),absent.count}var Reader=class{place=allocate(84240);room=281088;#space=65536;warning=null;#onWarning;constructor(options,header){
let{arena,address}=this.place;this.chunkBytes=options.column||options.field?24576:49152,this.#onWarning=
options.onWarning;let onward=typeof options.field=="string",field2=options.field&&Number.parseInt(`${options.
field}`,10);arena.core.O(612960),writeStruct(arena,612960,LIST_FIELDS,{...options,field:field2,onward});
let copy=header?arena.copyHeader(header):0;if(arena.core.P(address,copy,612960)<0){let error=arena.failure();
throw this.release(),error}}#move(space){let larger=allocate(18704+space+4*Math.min(space,16777216));
larger.arena.copyIn(larger.address,this.place,18704+this.#space),this.place.release(),this.place=larger,
this.#space=space,this.room=larger.address+18704+space}read(chunk,isLast,next2,take){let needed=this.
place.arena.core.Q(this.place.address,chunk?.length??0);needed>this.#space&&this.#move(2*needed);let{
arena,address}=this.place;chunk?(arena.input.set(chunk),arena.core.R(address,215552,chunk.length,isLast?
1:0)):arena.core.U(address);let warned=this.warning;try{for(let count=next2(this.place);count!==0;count=
next2(this.place))if(count>0)take(count);else if(this.#onWarning&&arena.core.V(address))this.warning=
arena.failure();else throw arena.failure()}finally{this.warning&&!warned&&this.#onWarning?.(this.warning)}}get finished(){
return this.place.arena.core.X(this.place.address)}get isWaiting(){return this.place.arena.core.T(this.
place.address)!==0}release(){this.place.release()}},PATIENCE_MS=250,BOMS={"239,187":"utf-8","255,254":"\
utf-16le","254,255":"utf-16be"};function decoderOf({encoding,raw},reader){let option={option:"encodi\
ng"};if(encoding===void 0)return chunk=>chunk;if(raw)throw errorOf("TypeError",[option," does not go\
 with ",{option:"raw"}]);let decoder=new TextDecoder(encoding,{fatal:!0}),start2=new Uint8Array;return(chunk,isLast)=>{
if(start2){if(start2=Uint8Array.of(...start2,...chunk),start2.length<2&&!isLast)return new Uint8Array;
decoder=new TextDecoder(BOMS[start2.subarray(0,2).join()]??encoding,{fatal:!0}),[chunk,start2]=[start2,
void 0]}try{let text2=decoder.decode(chunk,{stream:!0});return new TextEncoder().encode(isLast?text2+
decoder.decode():text2)}catch{let line=reader.finished+1,parts=[`${`line ${line} or soon after: inva\
lid ${decoder.encoding}`}. The list is damaged, or needs another `,option];throw errorOf("BAD_LINE",
parts,{line,reason:"NOT_UTF8"})}}}function feedList(source,options,isLive,start2){return feedSource(
source,options,()=>{let[reader,feed,chunkBytes]=start2(),decode=decoderOf(options,reader),deadline;return{
refusal:"BAD_LINE",chunkBytes,feed:(chunk,isLast)=>feed(decode(chunk,isLast),isLast),async whileWaiting(reading){
if(!isLive||!reader.isWaiting)return;deadline??=performance.now()+PATIENCE_MS;let delay=Math.max(0,deadline-
performance.now());await new Promise(resolve=>{let timer=setTimeout(resolve,delay,!0),settle=()=>resolve(
clearTimeout(timer));reading.then(settle,settle)})&&feed(null,!1)}}})}var YES=Uint8Array.of(1),Prober=class extends Reader{constructor(store,options,adding,visit){store.probe(
store.header.arena,0,adding),super({...options,keyType:void 0},store.header),this.feed=(chunk,isLast)=>{
store.prepare(adding),this.read(chunk,isLast,({arena,address})=>arena.core.S(address,arena.copyHeader(
store.header),this.room),count=>visit(store.probe(this.place.arena,count,adding),count,this.place))}}};
function probeText(store,text2,options,adding,visit){typeof text2=="string"&&checkSurrogates(store.header,
text2);let bytes=typeof text2=="string"?new TextEncoder().encode(text2):asPlainBytes(text2);if(!bytes)
throw badArgument(TypeError,"text","a string or a Uint8Array",text2);let prober=new Prober(store,options,
adding,visit);try{return feedWhole(bytes,prober),prober.finished}finally{prober.release()}}function addLines(store,text2,options){
let absent=new AbsentKeys;return probeText(store,text2,options,!0,absent.visit),absent.count}function hasLines(store,text2,options){
let all=new Answers(new Uint8Array),hasKeyALine=typeof options.field!="string",lines=probeText(store,
text2,options,!1,(answers,count,{arena,address})=>{let lineOf=index=>arena.core.W(address,index)-1,first=lineOf(
0);if(hasKeyALine&&lineOf(count-1)===first+count-1)all.set(first,answers,count);else for(let i=0;i<count;i++)
answers[i]&&all.set(lineOf(i),YES,1)});return all.copy(lines)}async function addStream(store,source,options,isLive=!0){
let prober,absent=new AbsentKeys;try{return await feedList(source,options,isLive,()=>(prober=new Prober(
store,options,!0,absent.visit),[prober,prober.feed,store.byteLength>16<<20?512:2048])),absent.count}catch(error){
try{isLive&&prober?.isWaiting&&prober.feed(null,!1)}catch{}throw error}finally{prober?.release()}}function writeOptions(arena,{ignoreCase,...options}){return arena.core.G(608768),writeStruct(arena,608768,
OPTION_FIELDS,{...options,ignoreCase:ignoreCase===void 0?void 0:ignoreCase?1:2})}function planHeader(options,call="\
plan"){let given=readOptions(options,MAKING);if(given.errorRate!==void 0&&(given.bits||given.hashes)){
let[bits,hashes,rate]=["bits","hashes","errorRate"].map(option=>({option}));throw errorOf("TypeError",
[bits," and ",hashes," do not go with ",rate])}let arena=anyArena();if(arena.core[call](writeOptions(
arena,given),613520)<0)throw lastError(arena,void 0,given.errorRate);return{arena,address:613520}}var FilterMemory=class{#segments=new Map;#lastHandle=0;#reserved;#allocationError;constructor({arena:{
core},address}){let filterBytes=aligned(core.filterBytes(address)),segmentBytes=core.w(address,limits.
segmentShift);this.hasLayers=segmentBytes===0,this.home=allocate(filterBytes+segmentBytes,this.hasLayers),
!this.hasLayers&&(this.#reserved=new Allocation(this.home.arena,this.home.address+filterBytes,segmentBytes))}run(call,...numbers){
let{arena,address}=this.home;arena.host=this;let result=call(address,...numbers);if(arena.host=null,
result<0)throw this.failure();return result}failure(){let error=this.#allocationError??this.home.arena.
failure();return this.#allocationError=void 0,error}dispose(){for(let handle of this.#segments.keys())
this.release(handle);this.home.release()}#segment(handle){return this.#segments.get(handle)}allocate(_,size){
try{let segment=this.#reserved??this.home.pool?.take(size)??allocate(size);return this.#reserved=void 0,
this.#segments.set(++this.#lastHandle,segment),this.#lastHandle}catch(error){return this.#allocationError=
error,0}}release(handle){this.#segment(handle).release(),this.#segments.delete(handle)}locate(handle){
let{arena,address}=this.#segment(handle);return arena===this.home.arena?address:0}read(handle,size,target,offset){
let{arena,address}=this.#segment(handle);this.home.arena.copyIn(target,{arena,address:address+offset},
size)}write(handle,size,source,offset){let{arena,address}=this.#segment(handle);arena.copyIn(address+
offset,{arena:this.home.arena,address:source},size)}send(handle,size,request){let{arena,address}=this.#segment(
handle);arena.copyIn(621776,{arena:this.home.arena,address:request},size),arena.core.serve(address,621776),
this.home.arena.copyIn(request,{arena,address:621776},size)}};var Store=class _Store{#memory;#shape;#settings;#clock;#lastTime=Number.NaN;#snapshots=[];revision=0;attachment;versions;constructor(headers,{
maxBytes,clock}={}){let memory=new FilterMemory(headers),{arena}=memory.home;try{memory.run(arena.core.
open,arena.copyHeaders(headers),maxBytes??-1,limits.segmentShift)}catch(error){throw memory.dispose(),
error}this.#memory=memory,this.#settings={maxBytes,clock},this.core=arena.core,this.hasOwnSurrogates=
arena.core.hasOwnSurrogates(memory.home.address)===1,memory.hasLayers&&this.shape.window&&(this.#clock=
clock??(()=>Date.now()))}get disposed(){return!this.#memory}get memory(){if(this.#memory===void 0)throw new FilterError(
"DISPOSED","the filter was disposed");return this.#memory}get header(){return this.memory.home}get headers(){
return this.memory.run(this.core.headers,613520),{arena:this.header.arena,address:613520}}get shape(){
let{home,hasLayers}=this.memory;return(hasLayers||!this.#shape)&&(this.#shape=readShape(home)),this.#shape}get byteLength(){
return this.shape.byteLength}get sizeChosen(){return this.memory.run(this.core.sizeChosen)===1}dispose(){
this.#memory?.dispose(),this.#memory=this.attachment=this.core=void 0}prepare(changing){let clock=this.#clock;
return clock!==void 0&&this.#setTime(clock()),changing&&this.#snapshots.length>0&&this.#detachSnapshots(),
this.header}#setTime(now){if(now!==this.#lastTime){if(!(typeof now=="number"&&now>=0&&now<=Number.MAX_SAFE_INTEGER))
throw badArgument(RangeError,{option:"clock"},"a function that gives ms",now);this.#snapshots.length>
0&&this.#detachSnapshots(),this.memory.run(this.core.setTime,now),this.#lastTime=now}}snapshot(){let snapshot={
store:this,revision:this.revision};return this.memory.run(this.core.I)||this.#snapshots.push(snapshot),
snapshot}endSnapshot(snapshot){let{store}=snapshot;store.#snapshots=store.#snapshots.filter(other=>other!==
snapshot),store!==this&&store.#snapshots.length===0&&store.dispose()}#detachSnapshots(){let snapshots=this.#snapshots.
splice(0);try{let store=this.clone();store.#snapshots=snapshots;for(let snapshot of snapshots)Object.
assign(snapshot,{store,revision:0})}catch{for(let snapshot of snapshots)snapshot.revision=-1}}probe(source,count,adding){
let{arena}=this.header;arena.copyIn(199168,{arena:source,address:199168},count*32);let done=this.memory.
run(this.core.L,count,adding?1:0);if(done===count)return arena.answers;let answers=arena.answers.slice();
return this.#changeKind(),arena.bytes.copyWithin(199168,199168+done*32,199168+count*32),answers.set(
this.probe(arena,count-done,!0).subarray(0,count-done),done),answers}#changeKind(){let{memory}=this;
memory.run(this.core.x,613520);let successor=this.#copyAs({arena:memory.home.arena,address:613520});
memory.dispose(),this.#memory=successor.memory,this.core=successor.core}clear(){this.prepare(!0),this.
memory.run(this.core.clear),this.revision++}stats(){let{arena}=this.prepare(!1);return this.memory.run(
this.core.stats,612960),readStats(arena)}health(){return this.stats(),this.header.arena.readString(this.
memory.run(this.core.health,612960))}#walk(start2,end,visit){let{arena}=this.header;for(let offset=start2;offset<
end;){this.memory.run(this.core.y,offset,end,612960);let{bytes}=readPiece(arena,612960);visit(bytes,
offset),offset+=bytes.length}}read(start2,target){this.#walk(start2,start2+target.length,(bytes,offset)=>target.
set(bytes,offset-start2))}write(start2,source){this.#walk(start2,start2+source.length,(bytes,offset)=>{
bytes.set(source.subarray(offset-start2,offset-start2+bytes.length)),this.memory.run(this.core.z,612960)})}#eachPiece(buffer,visit){
for(let offset=0,end=this.byteLength;offset<end;offset+=buffer.length){let size=Math.min(buffer.length,
end-offset);if(this.read(offset,buffer.subarray(0,size)),visit(offset,size)===0)return!1}return!0}#copyAs(headers){
let copy=new _Store(headers,this.#settings),buffer=new Uint8Array(Math.min(this.byteLength,65536));return this.#eachPiece(
buffer,(offset,size)=>copy.write(offset,buffer.subarray(0,size))),copy}clone(){let copy=this.#copyAs(
this.headers);return copy.attachment=this.attachment,copy.versions=this.versions,copy}combine(other,operation,inPlace){
let{arena}=this.header;if(this.memory.run(this.core.checkCombinable,arena.copyHeader(other.header)),
operation===0&&!this.sizeChosen){let setBits=0;other.#eachPiece(arena.input,(offset,size)=>{setBits+=
this.memory.run(this.core.A,offset,size)}),this.memory.run(this.core.B,setBits)}let target=inPlace?this:
this.clone(),{memory,core}=target,home=target.prepare(!0).arena;memory.run(core.C,home.copyHeader(other.
header),operation),target.#shape=void 0;for(let[path,theirs]of Object.entries(operation===0&&other.versions||
{})){let both=new Set([...target.versions?.[path]??[],...theirs]);target.versions={...target.versions,
[path]:[...both]}}return other.#eachPiece(home.input,(at,size)=>memory.run(core.D,at,size,operation)),
target}equals(other){other.prepare(!1);let{arena}=this.prepare(!1),{memory,core}=this;return memory.
run(core.E,arena.copyHeaders(other.headers))===1&&other.#eachPiece(arena.input,(offset,size)=>memory.
run(core.F,offset,size))}};var Builder=class{byteLength=0;header=allocate(2101632);#runs=[];#gathered=0;#settings;#store;constructor(started,settings){
this.header.arena.copyIn(this.header.address,started,264),this.#settings=settings}prepare(){return this.
header}probe(source,count){let{arena,address}=this.header;return arena.copyIn(199168,{arena:source,address:199168},
count*32),arena.check(arena.core.b(address,count))&&this.#sealRun(),arena.answers}#sealRun(){let{arena,
address}=this.header,sealed=arena.core.sealRun(address);try{let binStarts=new Uint32Array(arena.at(address+
320,4100).slice().buffer),count=binStarts[binStarts.length-1];this.#runs.push({digests:arena.at(sealed,
count*16).slice(),binStarts}),this.#gathered+=count}catch(cause){let message="out of memory for the \
keys' digests. isobloom build keeps them on disk";throw new FilterError("OUT_OF_MEMORY",message,{cause})}}*#readRuns(most,take,{
firstBin,endBin}={firstBin:0,endBin:-1}){let{input}=this.header.arena;for(let{digests,binStarts}of this.#runs){
let end=binStarts.at(endBin);for(let at=binStarts[firstBin];at<end;at+=most){let count=Math.min(most,
end-at);input.set(digests.subarray(at*16,(at+count)*16)),take(count),yield}}}*finish(exclude){for(this.#sealRun();;){
let{arena,address}=this.header,pass=arena.check(arena.core.c(address,this.#gathered));if(pass===6)break;
if(arena.core.d(address)&&(this.#store?.dispose(),this.#store=new Store(this.header,this.#settings)),
pass===1)yield*this.#readRuns(512,count=>this.#store?.probe(arena,arena.core.e(address,count),!0));else if(pass===
4)try{yield exclude()}catch(error){throw inOption(error,"exactFor")}else yield*this.#doJobs()}return this.
header.release(),this.#store}*#doJobs(){let before=this.header,needed=before.arena.core.f(before.address);
needed>before.size&&(this.header=allocate(needed),this.header.arena.copyIn(this.header.address,before,
264),before.release());let{arena,address}=this.header;for(let job=0,{jobs}=readStruct(arena,address,
BUILDER);job<jobs;job++){arena.core.g(address,job),yield*this.#readRuns(65536/16,count=>arena.check(
arena.core.h(address,count)),readStruct(arena,address,BUILDER));for(let isDone=0;!isDone;){isDone=arena.
check(arena.core.i(address));let{offset,bytes}=readPiece(arena,address+328);this.#store?.write(offset,
bytes),yield}}}dispose(){this.#store?.dispose(),this.header.release()}};var KEYS_A_STEP=256,[LF,CR]=[10,13];function*build(options,fill,count=-1){let making=Object.entries(
options).filter(([name])=>name in MAKING),started=planHeader(Object.fromEntries(making),"startBuilde\
r"),{arena,address}=started,addsDirectly=arena.check(arena.core.a(address,count,options.exactFor?1:0)),
target=addsDirectly?new Store(started,options):new Builder(started,options);try{return yield fill(target,
!1),addsDirectly?target:yield*target.finish(()=>fill(target,!0))}catch(error){throw target.dispose(),
error}}function storeFrom(keys,options){let indexed=asIndexed(keys),{exactFor=[]}=options,members=indexed??
keys,fill=(target,isExactFor)=>addAll(target,isExactFor?exactFor:members);for(let steps=build(options,
fill,indexed?.length);;){let{done,value}=steps.next();if(done)return value}}async function buildAsync(options,fill){
let pace=pacer();for(let steps=build(options,fill);;){let{done,value}=steps.next();if(done)return value;
try{await value,await pace(),options.signal?.throwIfAborted()}catch(error){steps.throw(error)}}}function listsOf(source,name){
let lists=Array.isArray(source)?source:[source];if(lists.length===0)throw new TypeError(`${name} is \
an empty array: give at least one list`);return lists}async function storeFromStream(source,options){
let{exactFor}=options,others=exactFor===void 0?[]:listsOf(exactFor,"exactFor");for(let list2 of others)
checkUnread(list2,"exactFor");let lists=[...listsOf(source,"source"),...others],count=lists.length,total=lists.
map(sizeOfSource).reduce((sum,size)=>sum===null||size===null?null:sum+size,0),done=0,fill=async(target,isExactFor)=>{
for(;lists.length>(isExactFor?0:others.length);){let before=done,onProgress=bytes=>{done=before+bytes,
options.onProgress?.(done,total)},list2=lists.shift();await addStream(target,list2,{...options,onProgress},
!1)}};for(let list2 of lists)list2?.on?.("error",()=>{});try{return await buildAsync(options,fill)}catch(error){
if(!(lists.length===count&&!(error instanceof FilterError)))for(let list2 of lists)closeSource(list2,
error);throw error}}function isChunkOf({readableObjectMode,getReader},item,isText){if(readableObjectMode===
!1)return!0;if(typeof item=="string")return isText&&(item.includes(`
`)||item.includes("\r"));let bytes=typeof item=="object"&&asPlainBytes(item);return bytes&&(getReader||
isText&&(bytes.includes(LF)||bytes.includes(CR)))}async function addAsync(target,keys,{signal:signal2,
onProgress,keyType="text"}){let pace=pacer(),done=0;signal2?.throwIfAborted();for await(let key of keys){
if(signal2?.throwIfAborted(),isChunkOf(keys,key,keyType==="text"))throw atIndex(errorOf("TypeError",
["keys gives a file's bytes, or text with a line end: read a list with Filter.fromStream"]),done);target.
probe(digestListed(target.prepare(!0),key,done),1,!0),!(++done%KEYS_A_STEP>0)&&(onProgress?.(done,null),
await pace())}signal2?.throwIfAborted(),onProgress?.(done,done)}function storeFromAsync(keys,options){
let{exactFor=[]}=options;for(let[name,list2]of Object.entries({keys,exactFor}))Symbol.asyncIterator in
Object(list2)||asIndexed(list2,name),checkUnread(list2,name);return exactFor.on?.("error",()=>{}),buildAsync(
options,(target,isExactFor)=>unlessAborted(addAsync(target,isExactFor?exactFor:keys,options),options.
signal))}function start(store,encoder2,options){let{arena,address}=encoder2,headers=arena.copyHeaders(store.headers),
attached=store.attachment?.length??0;return arena.check(arena.core.q(address,headers,writeOptions(arena,
options),attached)),readStruct(arena,address,ENCODER).totalBytes}function next(store,{arena,address}){
let{finished,inAttachment}=readStruct(arena,address,ENCODER);if(finished)return;let{offset,bytes}=readPiece(
arena,address+8256),attachment=inAttachment&&store.attachment;attachment?bytes.set(attachment.subarray(
offset,offset+bytes.length)):store.read(offset,bytes),arena.core.r(address);let{output,outputSize}=readStruct(
arena,address,ENCODER);return arena.at(output,outputSize)}function dump(store,options){let encoder2={
arena:store.prepare(!1).arena,address:638752},size=start(store,encoder2,options),whole;try{options.hex&&
"0".repeat(size),whole=new Uint8Array(size)}catch(cause){let message=`a dump of ${size} bytes is too\
 large to hold at once: use dumpStream`;throw new FilterError("TOO_LARGE",message,{cause})}for(let offset=0;offset<
size;){let bytes=next(store,encoder2);whole.set(bytes,offset),offset+=bytes.length}return whole}function dumpStream(store,options){
store.prepare(!1);let encoder2=allocate(227488),size=start(store,encoder2,options),snapshot=store.snapshot(),
pace=pacer(),ended=!1;function end(){ended=!0,encoder2.release(),store.endSnapshot(snapshot)}return{
stream:new ReadableStream({async pull(controller){if(await pace(),ended)return;if(snapshot.store.revision!==
snapshot.revision){let causes="was cleared during the dump, or changed with no memory left for a cop\
y";throw new FilterError("MODIFIED",`the filter ${causes}`)}let bytes=next(snapshot.store,encoder2);
if(bytes)return controller.enqueue(bytes.slice());end(),controller.close()},cancel:end},{highWaterMark:0}),
size}}function join(pieces){let whole=new Uint8Array(pieces.reduce((size,piece)=>size+piece.length,0)),offset=0;
for(let piece of pieces)whole.set(piece,offset),offset+=piece.length;return whole}function startLoading(decoder,options,length,loaded){
let{arena,address}=decoder;arena.check(arena.core.n(address,writeOptions(arena,options),length??-1));
let attached=[];return{refusal:"NOT_A_FILTER",chunkBytes:65536,totalBytes:()=>readStruct(arena,address,
DECODER).fileBytes||null,feed(chunk,isLast){for(arena.input.set(chunk),arena.core.o(address,215552,chunk.
length,isLast?1:0);;){let event=arena.check(arena.core.p(address));if(event===0)return;if(loaded.store??=
new Store(decoder,options),event===3)return attached.length>0&&(loaded.store.attachment=join(attached)),
!0;let{offset,bytes}=readPiece(arena,address+8256);event===2&&loaded.store.write(offset,bytes),event===
4&&attached.push(bytes.slice())}}}}function load(bytes,options){let loaded={},decoder={arena:anyArena(),
address:638752};try{return feedWhole(bytes,startLoading(decoder,options,bytes.length,loaded)),loaded.
store}catch(error){throw loaded.store?.dispose(),error}}async function loadStream(source,options){let loaded={},
decoder=allocate(74552);try{let length=sizeOfSource(source);return await feedSource(source,options,()=>startLoading(
decoder,options,length,loaded)),loaded.store}catch(error){throw loaded.store?.dispose(),error}finally{
decoder.release()}}var BASE64_PIECE_BYTES=3*4096,damaged=field2=>new FilterError("CORRUPT",`the saved filter is damaged\
: its ${field2} is wrong`),unsupported=reason=>new FilterError("UNSUPPORTED",`${reason}: build a new\
 filter from its keys`);function countIn(saved,field2,most){let count=saved[field2];if(typeof count!=
"number"||!(count>=1))throw damaged(field2);if(count>most||!Number.isInteger(count))throw unsupported(
`the saved filter's ${field2}, ${count}, is not supported`);return count}function seedOf(seed2){if(typeof seed2!=
"number")throw damaged("_seed");let[first,second]=[seed2+1,seed2+2];if(!first||!second||second>>>0!==
(first>>>0)+1>>>0)throw unsupported(`the saved filter's _seed, ${seed2}, is not supported`);return Number.
isSafeInteger(seed2)&&seed2>0?seed2:(first>>>0)-1>>>0||2**32}function dumpBase64(store){let bytes=dump(
store,{}),text2="";try{for(let at=0;at<bytes.length;at+=BASE64_PIECE_BYTES){let piece=bytes.subarray(
at,at+BASE64_PIECE_BYTES);text2+=btoa(String.fromCharCode.apply(null,piece))}}catch(cause){let message=`\
a file of ${bytes.length} bytes is too large for JSON: use dumpStream`;throw new FilterError("TOO_LA\
RGE",message,{cause})}return text2}function decodeBase64(text2,field2){let characters;try{characters=
atob(text2)}catch{throw damaged(field2)}let bytes=new Uint8Array(characters.length);for(let at=0;at<
bytes.length;at++)bytes[at]=characters.charCodeAt(at);return bytes}function loadBloomFilters(saved,options){
if(saved.type!=="BloomFilter"){let message=`bloom-filters' ${saved.type} is not supported, only its \
BloomFilter`;throw new FilterError("UNSUPPORTED",message)}if(Array.isArray(saved._filter))throw unsupported(
"bloom-filters saved this before 2.0.0, when its JSON did not tell its hashing");let bits=countIn(saved,
"_size",2**32-1),hashes=countIn(saved,"_nbHashes",255);if(typeof saved._filter?.content!="string")throw damaged(
"_filter");let bytes=decodeBase64(saved._filter.content,"_filter.content");if(bytes.length!==Math.ceil(
bits/8)||saved._filter.size!==8*bytes.length)throw damaged("_size or the length of its _filter");let seed2=seedOf(
saved._seed);return load(bytes,{...options,scheme:"bloom-filters",bits,hashes,seed:seed2})}function loadBloomfilter(saved,options){
let{version,buckets}=saved;if(version===void 0)throw new FilterError("UNSUPPORTED","this has no vers\
ion, and bloomfilter hashed in other ways before 1.0: pass what toJSON() of bloomfilter 1 gives, or \
build a new filter from its keys");if(version!==1)throw unsupported(`version ${version} of bloomfilt\
er's JSON is not supported`);let bits=countIn(saved,"m",2**32),hashes=countIn(saved,"k",255);if(!Array.
isArray(buckets)||bits!==32*buckets.length)throw damaged("m or the number of its buckets");let words=new DataView(
new ArrayBuffer(bits/8));for(let index=0;index<buckets.length;index++){let bucket=buckets[index];if(typeof bucket!=
"number"||bucket>>>0!==bucket)throw damaged(`bucket ${index}`);words.setUint32(4*index,bucket,!0)}if(options.
keyType!=="text")throw badArgument(RangeError,{option:"keyType"},"text, since bloomfilter makes a st\
ring of every key",options.keyType);return load(new Uint8Array(words.buffer),{...options,scheme:"blo\
omfilter",bits,hashes})}function parse(text2){try{return JSON.parse(text2.trim())}catch(cause){let message="\
not a filter: the text is not JSON, or is cut short";throw new FilterError("NOT_A_FILTER",message,{cause})}}
function loadJSON(objectOrText,options){let{keyType,maxBytes,clock}=LOADING,given=readOptions(options,
{keyType,maxBytes,clock}),isText=typeof objectOrText=="string";if(!isText&&(Object(objectOrText)!==objectOrText||
ArrayBuffer.isView(objectOrText)))throw badArgument(TypeError,"saved","a parsed object or a string o\
f JSON",objectOrText);let saved=Object(isText?parse(objectOrText):objectOrText),{file}=saved;if(file!==
void 0){let bytes=typeof file=="string"?decodeBase64(file,"file"):asPlainBytes(file)??(file?.[0]&&Uint8Array.
from(Object.values(file)));if(!bytes)throw damaged("file");return load(bytes,given)}let raw={format:"\
raw",keyType:"text",...given};if(saved.type==="BloomFilter"||saved.type&&"_seed"in saved)return loadBloomFilters(
saved,raw);if("buckets"in saved&&"k"in saved)return loadBloomfilter(saved,raw);throw new FilterError(
"NOT_A_FILTER","not a filter: it has no file, and is not the JSON of npm's bloom-filters or bloomfil\
ter")}var storeOf;function filterOf(store){return new Filter(store)}function plan(options){let{bits,hashes,
byteLength}=readShape(planHeader(options));return{bits,hashes,byteLength}}var FILE_PROPERTY={enumerable:!0,
get(){return this.dump()}},Filter=class _Filter{#store;static{storeOf=(filter,argument)=>{if(filter instanceof
_Filter)return filter.#store;throw badArgument(TypeError,argument,"a Filter",filter)}}constructor(options){
if(options instanceof Store)this.#store=options;else{let given=readOptions(options,MAKING);this.#store=
new Store(planHeader(given,"planEmpty"),given)}Object.defineProperty(this,"file",FILE_PROPERTY)}static from(keys,options){
return filterOf(storeFrom(keys,readOptions(options,BUILDING)))}static async fromStream(source,options){
let given=readOptions(options,{...BUILDING,...LIST_STREAMING});return filterOf(await storeFromStream(
source,given))}static async fromAsync(keys,options){let given=readOptions(options,{...BUILDING,...STREAMING});
return filterOf(await storeFromAsync(keys,given))}static load(bytes,options){let view=asPlainBytes(bytes);
if(!view)throw badArgument(TypeError,"bytes","a Uint8Array or an ArrayBuffer",bytes);return filterOf(
load(view,readOptions(options,LOADING)))}static loadHex(text2,options){if(typeof text2!="string")throw badArgument(
TypeError,"text","a string",text2);let given=readOptions(options,LOADING);return filterOf(load(new TextEncoder().
encode(text2),{...given,hex:!0}))}static async loadStream(source,options){return filterOf(await loadStream(
source,readOptions(options,{...LOADING,...STREAMING})))}static fromJSON(saved,options){return filterOf(
loadJSON(saved,options))}get kind(){return this.#store.shape.kind}get keyType(){return this.#store.shape.
keyType}get scheme(){return this.#store.shape.scheme}get bits(){return this.#store.shape.bits}get hashes(){
return this.#store.shape.hashes}get seed(){return this.#store.shape.seed}get capacity(){return this.#store.
shape.capacity}get errorRate(){return this.#store.shape.errorRate}get ignoreCase(){return this.#store.
shape.ignoreCase}get window(){return this.#store.shape.window}get byteLength(){return this.#store.shape.
byteLength}add(key){return probeKey(this.#store,key,1)===1}has(key){return probeKey(this.#store,key,
0)===1}addAll(keys){return addAll(this.#store,keys)}addEach(keys){return answerEach(this.#store,keys,
!0)}hasEach(keys){return answerEach(this.#store,keys,!1)}addLines(text2,options){return addLines(this.#store,
text2,readOptions(options,LISTING))}hasLines(text2,options){return hasLines(this.#store,text2,readOptions(
options,LISTING))}async addStream(source,options){return addStream(this.#store,source,readOptions(options,
LIST_STREAMING))}remove(key){let store=this.#store;return store.memory.run(digestKey(store.prepare(!0),
key).core.N)===1}count(key){let store=this.#store;return store.memory.run(digestKey(store.header,key).
core.M)}union(other){return filterOf(this.#store.combine(storeOf(other,"other"),0,!1))}intersection(other){
return filterOf(this.#store.combine(storeOf(other,"other"),1,!1))}merge(other){return this.#store.combine(
storeOf(other,"other"),0,!0),this}clone(){return filterOf(this.#store.clone())}clear(){this.#store.clear()}equals(other){
return this.#store.equals(storeOf(other,"other"))}stats(){return this.#store.stats()}health(){return this.#store.
health()}dump(options){return dump(this.#store,readOptions(options,DUMPING))}dumpHex(options){let given=readOptions(
options,DUMPING);return new TextDecoder().decode(dump(this.#store,{...given,hex:!0}))}dumpStream(options){
return dumpStream(this.#store,readOptions(options,DUMPING)).stream}dispose(){this.#store.dispose()}[Symbol.
dispose](){this.dispose()}toJSON(){let file=dumpBase64(this.#store);return{...this.#store.shape,seed:`${this.
seed}`,file}}get[Symbol.toStringTag](){return"Filter"}[Symbol.for("nodejs.util.inspect.custom")](_depth,options,inspect){
return`Filter ${inspect(this.#store.disposed?{disposed:!0}:this.#store.shape,options)}`}};Object.defineProperty(Filter,Symbol.for("isobloom.internal"),{value:[Answers,DUMPING,Filter,FilterError,
LIST_STREAMING,LOADING,MAKING,Reader,STREAMING,Store,allocate,anyArena,asBytes,asIndexed,asPlainBytes,
badArgument,compileText,digestKey,digestKeys,digestListed,dumpStream,feedList,filterOf,integerFrom,lastError,
lateCalls,messageParts,ofType,pacer,plan,planHeader,readOptions,readShape,readStats,readStruct,stageKey,
storeOf,unlessAborted,useModule,writeOptions,writeStruct]});export{Filter,FilterError,plan};
