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
var [Answers, DUMPING, Filter, FilterError, LIST_STREAMING, LOADING, MAKING, Reader, STREAMING, Store, allocate, anyArena, asBytes, asIndexed, asPlainBytes, badArgument, compileText, digestKey, digestKeys, digestListed, dumpStream, feedList, filterOf, integerFrom, lastError, lateCalls, messageParts, ofType, pacer, plan, planHeader, readOptions, readShape, readStats, readStruct, stageKey, storeOf, unlessAborted, useModule, writeOptions, writeStruct] = import_index.Filter[/* @__PURE__ */ Symbol.for("isobloom.internal")], names = ["s", "t", "u", "v", "K", "tally", "L", "positions", "identify", "expectedErrorRate", "kindCan", "Z", "suitFormat", "dumpWarning", "nextRows", "_", "$", "aa", "ba", "delimiterOf", "ca", "da"];
addExtras(names, "###=)X3R'E$_=^Fa1(7a]0ML3_Qbc[D%49'FT72T4(I.75c1:YB(C'`FEFLU&83CZ6?G[<Z9')$K*Z18-(+IVB3YOS3LHL:K8Z*?93E_T?/_HR>6TRQ,J:ZV$P;;63+%=M+31X^35=-+-$1>=#c@67Q<?L?9:LE(Y4E=+(c9SVUQ`E;-cN&86%K8+4_%F(VP+-B4%PTO/&*9-3Y*S%1#AY3(VP9%$%3$AS8YOE&N3YR-(HMb1b/@W>W*5JEI[LQYa<#=CE`B#4023YHR'ATI:($*BTC]5[QJ3,AT2I.c?V_L3[bDP%_CV@K>'R/?Q3DO`:Qc(.`0`<JF>O5&7[N/W^4`B:*LSM#UN8B0KU+T(D`*,83C_'4HX1'bZ;NZS54Y:1S0KC-1O3.Y5@_>D><$bVXD=4DQa=+D[JDFF#<-']RW%2K%$<B947B1]8>$^C'<KL[Q+*`GNUQ0C,J?D57bRRZZMb_CEXa'2E=H@,.1L.SBA;6VXXR%KU9@^C)YG?V.$;M0SU41a#09Q=C0KH(N]6XD7Q*aMVL7SW(_K=/H=:@@-:21JPaS^IcA%B*R,KQG987[J0;K/:E5`6<]`_;QT,<-bSF])b_*);$Q]+_F)N_Xa];KG>6KCT78@X-3*0.aP0aNAL)-9T#J$$?9E]IG)D#?M4]A7*c[5LQIM?T4O$*=,c/>7%*0cP^^Wc+C=UO$0c65L<R6,6C+5GIAPM][:2^J#$8.J:3FHB1#;AP`L/M5E5+/-9>^_SYP63*K*c5`0;3>).V;`]ccCXKVMNIDJ+Q3E%3-NF^E=)+HW8KX&:7:A?]X:U,<:c:9T:@Q`(a`]T3%=[?_82?@_+ZQ2P;V(+T[S'c;:DYRR.0+?^%;'C4.0T[M#-H_UXWb)F#E7+OV'F94PaQI>FY<K<JQ<W6>*`'X=/66ZU2)9EB0`_U7YPBIb+bU;@G)?(;70<#?5U79^6<0);:PNB-&>_SM3<$5U[_^.W#UHa?1:-O)ANPBW(N0S?N=1cTX]+?>-+#ba`+Q>IV3NVUX$L<8/8$LO@#VH#>3<FQ5:SP2UG==/'9a'[8FbPV=^95#U-KZ^Y6EG=2NVb$TT(IF9US=cRK-FNRUO%2.O$'V;F'DKO?93Oc<U<JG`Wb8c;NUJ@C9G9'A5[UU0I,5U;5.<1(82b#78#(`0A$'D].*5F:/4HMBL)/1CPFaEEP2K__$&:(HI$[:L<CE:.MUE%C>&-IM.;>L+Wb99+E[9c6A/=[]KZ%A%))0:9=(cQA/&)[OX(`7PB`;E@@F%bTGE.1Y*ZQ<AEXUP_MX6HI^%V&MGW39`GKX6[ZPcJREbX`9#/]KQc>_QP_O@K<NKKA+D_?G_98LKH1E11L__*V-6A:;[;aLJUU?AAB?.JXLX`FM5Ib0WM=bD.,HIMaMCYL9)/GDa::QOJ4@2O+$-VIAXK[aR573H:]P.=6X.K]Y<Z0ZL4-&a7.M^<@DH<b;COZ^C#_YRNR;`/=.X.H$SR-LH>ET9().V85[.3B>KM$8<2aQZ6#`U>M7b7M/2LaF50I[R(6(@KA<+*BL4%LZM92CP[RJ+9V.U]3C_KN-B=]8Lc<Z(YQ5[Z2RI&@1N>NV)JRVSAV$N4[K/TLSTH,FIU-H^/FHQW,Q0,0R2=9Q6b-3ZUXS`118D6AQ6MQ1TV+D::JBP7[X00&b(3&#4]=M@9`6IK=ET`0+<.L`aN;[I#cE@-$$<0Ka@DT4H3Z/LC?`,_-KR#0bCNT4SW9P:=*BGY4c_ECZ>0&_a]6DF1.67>`b*D+:$)?>`V],9B&]S2Y3^c6[I6TVCT(H76;[6c?I.J`U=(/DN4AVQI]5bZ3QTA05M_U8#*2L/',#%)J@R@Q+UPT[SR/3@D_J)HFHEY=@Z'`X-'DS80#&W9L';;(*-%^&;CH37><E%W'%0:GaY[6=+G@P6W4ZZ/#8S*UTYK=M]=Y'T_BA,`,GFGR*,NCYaZcR$HB3E`%S?8Q+E#ZJ.aP?;J;,-V*ZGUM-K&P7.N'U*3J8F#2'.L'T%.`#YE2*I8U5,9_LQQ1N(SP/NCIL2JB,b0O0]%@,DGS`.^*ObF&?S4[^0]:LE7A.,A9b/*W;U&ER</?AD0Oc4'$$+?A;*U76@%6#TPb_CZ7TT%'*P=6X0LaA,_@[:RE^B(H%SD)Y<8@K<2:]7;^E.OQR,c>a)Y2,N'6XAWV=Y+L4_PY['81.W*CS7[J<;U'6&S#0Ea5G1:TYR0DXNYDSEID;`D((K1R-AaFUFU2b7IE(M09J+H5VX?:9_[,T9,QXN2/[MO4TSCDK]A*T[3&M)C'@A/ASBAHS=R<7([V+81PC;IVR0Q)FAZ&Y-E-NKH@<&EDQI(S<C]])>=`0U=H:MERKJ?RK78LI?44La@*/G=H>I;(^#%@7SaMD<I)ZKIB7PBA73D$VU0S9IH+'M4:==&#4*Z/_>G)Y8I&>%.>A90XY#c27AS?a<2W8B?ER^&GL(N/FC:AQ=<4?<`%%<N^0>V=9(<A#cY%?YQ2G;'`IW]=JDBYbN;+:-PW(/a05%=@&&a_H%+WINb2cT>FaM;($:MOJ>LM340+9,'=cA;9=K@W]GDH12bVMKOY-D*F,;<2ON6H?)P;9=TSS#4YFA6*UbX/KE:=+b1VD',aCX<D7Q[HC_6ECR[ZT7#W+UH$Q67(TR%.Y:4J6F9(;:H/(JQ=X0G](2B_YNU?###", { compileText, lateCalls });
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
