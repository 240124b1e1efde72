// js/src/internal.js
import { Filter as Main } from "./index.js";

// js/src/wasm/extras.js
function addExtras(names2, text, { compileText: compileText2, lateCalls: lateCalls2 }) {
  let compiled;
  for (let name of names2)
    Object.defineProperty(lateCalls2, name, {
      configurable: !0,
      get() {
        compiled ??= compileText2(text);
        let { exports } = new WebAssembly.Instance(compiled, { main: this });
        return Object.defineProperties(this, Object.getOwnPropertyDescriptors(exports))[name];
      }
    });
}

// js/src/internal.js
var [Answers, DUMPING, Filter, FilterError, LIST_STREAMING, LOADING, MAKING, Reader, STREAMING, Store, allocate, anyArena, asBytes, asIndexed, asPlainBytes, badArgument, compileText, digestKey, digestKeys, digestListed, dumpStream, feedList, filterOf, integerFrom, lastError, lateCalls, messageParts, ofType, pacer, plan, planHeader, readOptions, readShape, readStats, readStruct, stageKey, storeOf, unlessAborted, useModule, writeOptions, writeStruct] = Main[/* @__PURE__ */ Symbol.for("isobloom.internal")], names = ["s", "t", "u", "v", "J", "tally", "K", "positions", "identify", "expectedErrorRate", "kindCan", "Y", "suitFormat", "dumpWarning", "nextRows", "Z", "_", "$", "aa", "delimiterOf", "ba"];
addExtras(names, "###=)X3R'E$_=^N<b(7a]0ML3_Qbc[D%49'FT72T4(I.75c1:YB(C'`FEFLV/,a&.UR-)G3:#+X=B;K4,E6bXQ%Q.*K8.F(;-)c*Y@6ZT=XI(2=5,L;bFMS'#:TCIVJDILHZ_$0@BLHb(GDAJ&^2/R9S^c-D4J<'/`^E8$9?9X,#MN2,^_M'NB#2[%G<a.C_-K+D,_Z11RAK&P&+7,1G[GLNUX=1N:XF._^H38LAB<0&/%,AD%:OM=;`ED+]6<J3V0Rb87F:2G*J-:Q&TH)X=2P`+-5)WAY/JXNCW,F'8C=G0MM/M;>PH]TF46*E<?K=;UAA8.9URc<CW_>JRRW[-3CLH(C[JUM]O9Y=^?b=9R^)'G#WDF0)KL,$D%a**QDZScY`6&2N3*E2Q1/Zc#M@O`U@S*HYPUZC^%#'OXY'G[$U^S97?Z:H88L2A5O?_:U#?.G*E8QAc]^[NObT;=K@9.7cOAY(bI4]EE;;=/$;9E'BXF#GFc1-OHZO6#I)1K%):=Z$(FEbS$9I/cOBF4WS-D5H_'LS>`F+LZW=%(H'B4b(S.HHRRcA#/?9Y3;Z$$6M8::#`-']N,_==U'?<DZ>BA/+:E3.&+4%#UW`D%_11Y]ZB*S<'.LHB+3?>FX(?`bK0a4>DaXSZ$bC$BW3OWW>].SY<YZ^QD__)%6AC1'55N;COD*K?BXO8CHBWQ5JR4(JM0M8?U0Q<SM'A#7J=K7ZF)C^*/1:bJ8(UNWBF'Y:N#/-c<T#T:6,HL.0U-RVD$M`Nb<B,GX5A^]_WB@[V-54167_`NY8%cNFD<$0C*;;(],Y<'1X'FA+T501_XBK7bc4;#L:Z,R9`[>9UJHIJTVT`S)1HV0N:Q2-`<(*]PbF'V0]@PD:W](aOC9^C'#K;8SVTA@P2c6LMCPX9D=`X(Q97D_4b[NP@[>+X&Y/&B`-b355a1<O6>L0YIM#'a3&HY[.UD;LPcI1O)5a>`W-W+<S;,9MR@Z<6M6,1(-:F$@V^IFFa:U[1V/W-FMWcO9%MU5[)*03)<15RA_S`CUC6%2:NSV)&M#13#GB9b8O0W=UUV#7*LP(35Ca8<0*.&YN/MV7&P./3]AbMVS&`&`:7L+UYR]8F=7SY(I5%_X#RL1QEK4WFMX`E0NF;OcX:+33.02>3;1/-a*.3<T$T1/E@KQ7>L*VPR^S)XR&c(1UNa3#[;QXIb<0.E.RG/<*P5#aT(2%*.37P6%BB280IB5V%,78c*C*9,+Ac_U&ZDQ?@T$.L3I&]M@C*0UM(;#/,UO'TH+AI/_5UKb#Y3U4R*'#E#6OVOCPGCJQ1=P%8,HVKXVUWP3GQ_Q&I2MC$)HY43$:Q`,],E+STBR*bQOD(.5#LPWYV5+*A,/W_'G'716]MXaQ7V0[2_=)$;(D%8-[E_D8NG^H3^?25./G>XZV_]EK@abUF)/W`-C%]=UA#C&$2:%>a9`8FM:RG2Q^K&/4JV[WBQ)c`279)-;V;V_.S&A@LcVC]T1J*A)HDH3:N5/[L;<<DW(A>$C762U/P2>,RY^^bW1/c8b'N,EWT(YAAN[.4D]c3U#(V<H:UNQ9C@^6)C)'$W(JPQEJ].O/$L9UYKUc-0YOE.U1W^W<T.EG<F4H'c+A8X)(WAL.`U7MKA:%URL;37H/$.?->)<5a5S[(NaTbRPaNE_OZ_aT1<L(DCHJ]9)KV8]TS0`2T=bEX]2a.6+.6N*?3?EQ4/T4_a7#YNH%,aS6HBS&L6GEV9[PPDA0:?.*NLRK_Z64KLZ4Y,']MXb'21Y)+G)J?UNFX->(Z['*&V*D00/?8QRN6EXSU02H?DHT7I_[_E`Z3:/.WRD6S]9O>&?5'b9#`Z+VKZV]>U+UJ#=W&H557_1QL:2LI03+94ZC?5P(ca^XVF-Q9QY'+-2B42,^$:IR>(P),[@0AbDK#aT[C[P<Sa*O.UHOHX6-&A^G`c12H]20ATA:KJ2.M/C?-@W+%IOD$#CAL[ZV2,L,@E]JP.+[8N#/`95/$2V$P$[-/%PI7c6?,PG$.D+N??$P]:Qa2@`:(Z,c8#Ba9#H;_B??3RTZ4@XUQ_1(8*9&7P4a=_36TN>Q5W,*F*(N4?$V_>?6D)QT(1M>5QL_?##-E@>$VR@7-R&R%/cH:16WW7:4N?-WI*_R&A5_=H.<.UADb2>Pb2]XL.5OA^TbEJY6O<%NIF(>)0SPSTW97+<:'JaHJ@VJNE=9E*WcN`=M$#C8'A1%ND5:bIS2`4:6P8Z-T,TM?^,K'5O&SNV+<:WaS0Rb^^3c&G5_UC';(4AZc&%WGU`.4O(#H/'P:*(-K8W[B6>%5U[(%'#,a9Z6TAE@I;VF4NYOOH&E)GA[USL[.AEQ0::(CT+,%2;VPN_[*U/^4*>K)XL[,R=;Z>KXW]-+L7T<a]WLS_D94V[aX[/`/Rb<2[*#*O0MZGBQTN=a2S:&FEMS#*N(IZOU8Z4A6Q=L(5=TUE.H5@Q:$EUFR$6==PR36U'5-:W,[OG+bDC]0F;AI%YRKJ)%:U>Ra/K?a.X^:3)BFJUH;&OH8=EDa99'V2&9M..B8J=L=9_%7>%b1W=>N2)[J6>BL7?UH.NH049?W,;H2a7GM?13QX&*Z>G@71*&?G2Fb4O08::U1,4]L:O:&G]6)ZQETBDQ=PCJ8aVOD$a/G@@1/SVT)41SUK?%>ZP:J+'UK05^BbK)JL9I4:C%L3'?O<G)2A-REL%ba,3#cF/ScaH0$_####", { compileText, lateCalls });
export {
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
};
