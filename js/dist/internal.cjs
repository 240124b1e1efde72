"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: !0 });
}, __copyProps = (to, from, except, desc) => {
  if (from && typeof from == "object" || typeof from == "function")
    for (let key of __getOwnPropNames(from))
      !__hasOwnProp.call(to, key) && key !== except && __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: !0 }), mod);

// js/src/internal.js
var internal_exports = {};
__export(internal_exports, {
  Answers: () => Answers,
  DUMPING: () => DUMPING,
  Filter: () => Filter,
  FilterError: () => FilterError,
  LIST_STREAMING: () => LIST_STREAMING,
  LOADING: () => LOADING,
  MAKING: () => MAKING,
  Reader: () => Reader,
  STREAMING: () => STREAMING,
  Store: () => Store,
  allocate: () => allocate,
  anyArena: () => anyArena,
  asBytes: () => asBytes,
  asIndexed: () => asIndexed,
  asPlainBytes: () => asPlainBytes,
  badArgument: () => badArgument,
  compileText: () => compileText,
  digestKey: () => digestKey,
  digestKeys: () => digestKeys,
  digestListed: () => digestListed,
  dumpStream: () => dumpStream,
  feedList: () => feedList,
  filterOf: () => filterOf,
  integerFrom: () => integerFrom,
  lastError: () => lastError,
  lateCalls: () => lateCalls,
  messageParts: () => messageParts,
  ofType: () => ofType,
  pacer: () => pacer,
  plan: () => plan,
  planHeader: () => planHeader,
  readOptions: () => readOptions,
  readShape: () => readShape,
  readStats: () => readStats,
  readStruct: () => readStruct,
  stageKey: () => stageKey,
  storeOf: () => storeOf,
  unlessAborted: () => unlessAborted,
  useModule: () => useModule,
  writeOptions: () => writeOptions,
  writeStruct: () => writeStruct
});
module.exports = __toCommonJS(internal_exports);
var import_index = require("./index.cjs");

// js/src/wasm/extras.js
function addExtras(names2, text, { compileText: compileText2, lateCalls: lateCalls2 }) {
  let compiled;
  for (let name of names2)
    Object.defineProperty(lateCalls2, name, {
      configurable: !0,
      get() {
        compiled ??= compileText2(text);
        let { exports: exports2 } = new WebAssembly.Instance(compiled, { main: this });
        return Object.defineProperties(this, Object.getOwnPropertyDescriptors(exports2))[name];
      }
    });
}

// js/src/internal.js
var [Answers, DUMPING, Filter, FilterError, LIST_STREAMING, LOADING, MAKING, Reader, STREAMING, Store, allocate, anyArena, asBytes, asIndexed, asPlainBytes, badArgument, compileText, digestKey, digestKeys, digestListed, dumpStream, feedList, filterOf, integerFrom, lastError, lateCalls, messageParts, ofType, pacer, plan, planHeader, readOptions, readShape, readStats, readStruct, stageKey, storeOf, unlessAborted, useModule, writeOptions, writeStruct] = import_index.Filter[/* @__PURE__ */ Symbol.for("isobloom.internal")], names = ["t", "u", "v", "w", "L", "M", "positions", "identify", "expectedErrorRate", "kindCan", "kindName", "keyTypeName", "schemeName", "sizingName", "formatName", "suitFormat", "dumpWarning", "nextRows", "$", "aa", "ba", "ca", "delimiterOf", "da"];
addExtras(names, "###=)X3R'E$_=^Fa1(5SIa'WJa$TB>-`_(IXa(V$SLA6'0BV*^J?-,B+<OX6S'?2YX?#D.>]aMb5VI+H4<8#;JGY':VX%<@TD]T6VCMDH*;9YU;3?4#%1K'8<'Q]S>Q+LYGX:)YD9V*X0RG8*5cZ(BJH*HF(1`W>U1OP89C`FVQ+K2U]X%*,UC[UMX=5QcCLAN3;B%-P(3CMCY%VO./L@X1-S+:a?)^Q4(b['>1K>*%'[4-2EbN@O^<MV79`$#@AYVOU.$NN.%'8U31Q^$=VU^6/*UX4JXEJR=@]<VP?&&7AG>,WX(M%AQ@X^R<`SK.X?I%W4TF&)W2+6C$48-48<'5Z=?W,6PX,=^T2`1.#N6PM2AI'5HJNYG/[%>a=ZR?X:D^6`H,Q77A.Y'Q.*+YYD=S<='`':=`VMVC2Y:MU>Nb8P:$:<?GMXKT./`LCWQ:]?H*:/E>T?,N1-(VFa8TM4;I3=`']XJ;FACNQb)N+^YEO10[7&,)8S0/Z<M._+X0N8L]L,B;G^'P:;=9&8D,;%17ZM?%@.UNc*F`2*b8VWF459?^[YV[1,BY?4)W]6I^+`:EHM_Z+6:;;c<bTTc(Sbb_E0O=JEO(PXN(b>*^CW8aa_C=X`Z&MH2<4:,c7GE+1BAD(NTMKE:-2JI)IKXK#>&%2VOIA]S40`a%_X&=2I(@3G`Z2$*-MVU?I)N7LSNHP'[8V)9&;$,HB'?_NJ>2UGP=(R>/R?%1Mc>0E%N*]#/FD<X*Bbc?1/V$&I5>5P2FP&OW_Mb57P:M$.FPM1_(XX1_12?^24]F7&:890KI+Q39R:/W@VG1EF*6J)*_%T2#.D&'E1BG/I#VNO*[6A345S4cH#6B`bTc5M;8'IUF-O1E]VOAP?[_6%+&_I,b*RUO+4&;c(,Ab8Aa#Q>&[a,0<1=-^S^'bBZ7(^>S=/D4G99[I/-T';6^aU]M;&TRD`M#,:$?NF4J0B9M,#KZ3#DZa='+,U<2F+,)QJ3^$QRZB^(TMRI5@?.?a%4K14*2VDG+0SQ8:9HC6aYP4=_`Z3F+F<H07ADMEVUA(?,[ZN7$)GD&G/H47X'ESR4E$1(``^0,=T7NW%7PC=+G649THU<?Cc:P^%31.C1,U6ZaRL,@<D@EP:#'aF%46QMX=71;^6,B8GI=&_&U$YB?_'E4(&9G>B@5#`a2FHDM/*V:2W15(WB%`TU_Na$KO].+]E*aHU)8ZbIR%QWRNDX[C%%ML'_E+UM5AWI(/PE%<&:3V^MXW*QX+R'=>DHZc+/C^F<T]>6MV[$'4c%aUO^JV_BDX3;(AK)HO=BW>G3@.@X6.Y1R=J@1EK9Y]+bRI@$1^<:(5@#,G/=3<'W_ZX?KYY16L^<<GaGJ-E7[UX<&4^<5-?8`OAF(/J2/SBE:_E/c?=T)BHY%ZQH5CB5#Q^5D'DBa]bA2a&c7+#J/S96;c]&Q:=4XO3>$#8,]P8`JP?TC[&-'a=`6W&/1M#X?^61U2#Ib)+E<-3DVDb-NPP_R#$_+O,bY^Q4XX>XT<Y4G#>WCWQH&D_[J?6GSSG,LaSR7.@N'&QLLRFAR<)EG-88FY92PDEQ%_6]?%'O.EE-4F`+;75PU(2)X`b7[?G%P.];%7^?NR%?]/=O'PRM*/)0a7O8]<]cV;V>Y@9`Z?J;9'^BP<H0PRZ)^='AM*5)GX)RF@#E0$-[*Q4=Qb*W6*E]8][8BU=D0,53T-G[YH6VA'M>,cc9F38@^U1'6Q?WJ/$3_9MF`[<#%[7L'&6ZZc88OX0>PG]*)RD+.0V$Q2-TG4=IGbb93P+AU66bb<;GM9[N9WJO+:NR/N]87ZYX50ASabH5P3AE4W/6-;>PK4&F/,58MbO&>VB4NIH>^9GG0-'N&=:?'<+W863C(N&UA0O#=7BJ33G9<%HU9F,bU/L@Q25GUOb$V.:R>M;AZa+C49'SN$C/4Z*<_K?#A5<?43&(@_-)FE<@A0-JB1S%aES8._2N4(bAYU>5W;:H:>*cXKVH]']>^;BB5@&%bRY+J]S%^54V5F.8,O*QJc.WN88%6O5O*58B`PS2/]/S$Gb*Q=a_*c4[.0XC:J`XPEY_^64G6P_Ha)<(:$>:c:0`@,)+FZT:0/;'JBA*EP3=T-'>/aZ(',N-'V@YO`W+7BK=W_RFU2*UN=0^K$SQ$bZ&I?J$J)/EMWI>KW#/_I1$AST9RK(E4ZROX)+1XYXbSN@-$<>><&7%/&*CB%6?`ZV(RJ^(9M_&bS&@Z4>?TZT3-)NV]bCXWD&;Vb=&bE2`+B45O_3*<%/#RL3V(50N&E^*;V$1&CaL=C6>AFG8a=&,Q+8,L:81W'bX&Q+F7_44Ba9Q/Q[86@4]Tc'M?8I.`*Y&%F(ZTWCaU(J]a:&cc;6A,E#/-B/W=^T]Z5`JNUG.7+8;-=AR.+W:#.7c`P[;LQ5_c8`(VZISB4H`G#GTH63&[QIaF'HOJN3*80N4KG-81T?@Z.D$RPK^J<_8b->aQ>O?6&=CX&2ZH/Z'%`%Y+G:=A9]K7,<;(A%-)?[/;B6N.W'0TBCN=*%EAU'Q->]_R`3)3a=4C,*%?/K(98#LY*S)NaQ^=S%Nc$%b#;HKIYH^X'BV(]`%#2%?+,1YW,4ZK<:CI]+#4FNDV_]:LD6(>cSVa98###", { compileText, lateCalls });
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Answers,
  DUMPING,
  Filter,
  FilterError,
  LIST_STREAMING,
  LOADING,
  MAKING,
  Reader,
  STREAMING,
  Store,
  allocate,
  anyArena,
  asBytes,
  asIndexed,
  asPlainBytes,
  badArgument,
  compileText,
  digestKey,
  digestKeys,
  digestListed,
  dumpStream,
  feedList,
  filterOf,
  integerFrom,
  lastError,
  lateCalls,
  messageParts,
  ofType,
  pacer,
  plan,
  planHeader,
  readOptions,
  readShape,
  readStats,
  readStruct,
  stageKey,
  storeOf,
  unlessAborted,
  useModule,
  writeOptions,
  writeStruct
});
