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
addExtras(names, ["#F#&#N#O#(#'#1#S$L#)#V#W#X#Y#Z#[#\\#]#^#_#`#a#*#H#G#6#f#g#h#3#j#k#l#m#J#o#.#2%q#s#t#u#v#+#x#I#/#0#>#7#@#A$U#-$)%.#,#4$-$.#5$0$1$2$3#<$5$6$7$8%p$:$;$<$=$>$?$@$A$B$C#B$E$M#8#:$I#C$K'asm+'''+nW`+.+.`*..+.`/...'`/...+.`<....+.`*..'`+.'`<....'`*.|+|`Q.....+.`<..~~+~`<.~..'`*.~+~`/~~~+~`*..+|`<..|.'`+.+|*%?*>main+0''<main+1''<main+2'*<main+3'T<main+4'+<main+5'/<main+6'Q<main+7'/<main+8'/<main+9''<main*10''<main*11'*<main*12'+<main*13'+<main*14'/<main*15''<main*16'/<main*17'+<main*18'<<main*19''<main*20'+<main*21''<main*22'+<main*23''<main*24'U<main*25'+<main*26'*<main*27'^<main*28''<main*29'*<main*31/.+<main*32*+/yy*<main*30+p+$X+$X+/#=g[KC<+_+'*'+Jb'+'^Q<*'?[%N+V+t'H+u'=v'S+$D'>#r'#K+M'#LTpositions'#DJidentif$F'#PWexpectedErrorRate')[kind#ian'#RJkindName'T,ke$F#z$FpeName'#QUschemeName'UUsi$Gin$4Name'#=UformatName'#;UsuitFormat'2,dump#}arnin$4'(JnextRo$Ds'-+H'1*aa'#T*$/a'#U*ca'0,de$9imiterOf'#M*da'3U$Ygg$V+*Q.+~S'Ak=H'&<@&-';>/@&-':AtAj(*'(*J>&)/'>&&&Atj=L'/?L,/?&&L'/'L,/'&&&&&W,'&&-';=Atj>&Aj=&GC',,&AjH',}++~&)/'&)/0=&?&*~&5*@|,#z++~&B$P=&BZ&y=B$P=~BZ&&BZ=~|=BZ&&BZ=~|&&~&B$P|BZ|,%F**/.+~S'Ak=H'*.*@*.&&)/0=$t=I<@A>A>AK+,&)''&&&)/(&)/'&&)'J?&V#wC+A>A>A,>&&)'J?#E>&&6*?&&7/J&&6*'AA&?*A&6*'AK+,AA6*'&Aj=&AlU''&A6*x&A6*$]+&LK''''''''''''''''L,/$m+&LK''''''''''''''''L,/h&&6*|&LK''''''''''''''''L,/y+&B7/$e+&&$zB$S7/(&&A&AjA(*'W['&-'#M,>&AjH'&,%_++Q.S'Ak=H'&B7/%d@*.*@&&Aj?K=E<@A*.&-'$aA@A>AK+,&(*KAFC*A>A,A?*,A&6*'AK+,AA6*'*@&-'8=AG<@&&AkAM<.&AtAj(*'(*'QA,6*'AA&?*A>K+,&(*%(F>&&AlU''&&6*@,A&6*'AA&AGY,>&AjH'&,K'&&)'J?#E],z'&AAl,'&&?W,#;'&-':AtAj(*'-'5,%S+/*./~*|S'Aj=H'&Aj=AAl,'&&&?,D''''''%l.>*@&)/&^B#|C'&)/?=PC'&-'8AtAj(*'-'UC'&]&]$p>,&)/V>&)/'=P<|D''''''''Q&]&]$p,>&&L'/0L,/'&&9/V&&9/?&&7/J&B&&B#|Y7/'&&L'/'L,/&/AkH',u+<.S'Ak=H'*.&(*%0T=AF<@&(*4>&&Aj=6*(&&&j6*#R&&)*(7/J&Aj&Aj&Aj?}&(*VK+,&A&-'YY,>&AjH'&,m+*.S'Ak=H'A&(*?&Aj?g=6*'*.A&C'XA&-'bAtAj(*'=(*{EC'XA&&A??C'X&A&(*{W+',>&AjH'&,h*+.+|S'Ak=H'&&?^D''''''%l.>&(*8&AjA?J&D''''''''fErE<@&&&-'OAtAj(*'(*VWJ'>,&AjH'&,%*/*T.+~S'Ak=H'&&6*Z<&B&l[&D''''''''cY=7/$]<&A&&AOY=6*$Y<&&?C>/@*@A>*@&AG<@&A$9=Aj(*'&MC+&Aj&&?QEC+&>,&&?<=<.&(*K=AG>&(*?>&(*JQA,>&E&rC+&&?{>&<@&&&?_>&B7/$]<&&6*$Y<&&6*Z<B>,*@&Aj=?b=<@*@*@&AtAj(*'&&Aj&Aj?z_Q+///'/,&AIC*,A>A>K+,&B#wC*&Aj?#9>,&AkA#qC+&AtAj(*'(*'>K+,&Aj>K+,,&A;+z&&:'?&&6*K&&6*J&&6*<&&6*'&&AI:'W&AjH',^'&?',R+*.S'Ak=H'A&(*'&AjA?J=6*'A>&E<@&-'bAtAj(*'&A?[E>,&AjH'&,=+.A&?w=6*'&?Y&<.AQ&(*?,,#K'&A:'%4T&&-'%5TAF<.&(*%0TQA,6*%0T,~*+~/.*.A&-'-AGC'XA&(*&'(*HGC'X&(*#~E,>*~B&)/%<T=PC'XB&&)/%DTBRrEC'X&&(*%lCjAj=?+>&,>&&6*K&&6*J&&7/',%7++*.S'Aj=H'&<@&(*4>&&Aj=6*&<&&j6*H&&)*&/?&Aj&Aj&Aj?}A&)*87*'A&L'*(L,*',A&Aj?#?=<@&&(*06*J&&)*(7/'&Aj&&?X&(*w>&&(*V=6*J&B7/'&&&k6*K,&AkH'&,$W+*/.+~&&Atj=Aj)/'>&Aj(*'>&Aj(*'>&&jAj-''>&&AjL'/'L,/'&&AF:'&*&6*w&&6*V&&7/?&&AqAF:'>*&AF&B#yq:'=%&*+<.S'Ak=H'*@&(*?&Aj?g=C'&-'bAtAj(*'=(*V=E<@A>K+,&&h:'_&&-'H:'CAA&(*'&AjA?/=C'AA&(*J&AjA?/=C'A>&(*V&-'_=vAqEC'&(*w&-'C=vAqEC'&&AkAM<.&AtAj(*'(*'QA,6*'&&AkAM<.&AtAj(*'(*'QA,6*J&(*KC'&)/(BRC'&)/0BRC'&A6*K,A&6*'&AjH'AA&Y,J'&)/J],", "#L#M#N#O#P#Q#R#S#T#U#V#W#X#Y#Z#[#\\#]#^#_#`#a#b#c#d#e#f#g#h#i#j#k#l#m#n#o#p#q#r#s#t#u#v#w#x#y#z#{#|#}#&#'#*#($)#)#+#,#-#.#/#F#0#1#3#2#6#H#4#5#7#8#9#:#;#<#=#>#?#@#A#B#C#D#E#G#I#J#KZYYZ[X^X`XbZY_aZaZb^]`]X^]__[ZXX[YcX[]XYXYY[[Y[XXX]YZ]X`^][[[^XX`Yh][^XY`Z]Z`Z^Z[Z^XZZZZZ[ZZZ]^YZZ_Z_]XX][X[][[X[][[]ZX^YXY^Z[_]_XYYXYX]]ZZXYaXiX^X_^a]^X`^`b]][b[a[^[__[]cYX[X[YX]Y[]YYYXYY[XZYZ[Y[YY[YYXXY][][[X][[Y[Y[][]ZZXZ[[fZYY_XYb`^^`Y`XY^`XY^^ae^d^^YeX_abX_Z_ZZ_ZZfZXYYXZZ_dafZYYYg^^]]b]d]^]g]a]`ZX[X[]X][YX[XYXYXYXXXXXXXcX]X[]XXXZ^[[Y^YZY[ZYXYZX^cY^ZZ7ZXZZZZXZZZZZZ[ZY]Z[]]Y[ZXXY]_]^]ZXYX[][XcZ[^[_[ZcZ_eYXY[Y][[Y[Y]XY[XY[[]YZ]Y]XZZX]]XXXX[Y[X", "#'#M#N#O#&%s$]#S#(#U#V#*$L#6%D#[$\\#5$U#_#`#F#b$M%L#e#f%T$}#2$[$_#)#8$b%<#+#,#4#>$a$m%4%8%>%i#.#/#3#7#B$O$P$T$)$Y$i%.%9%:%;%?%A%C%F%[%\\%d%e%f%h#-#0#1#9#:#;#<#=#?#@#A#C#D#E#G#H$J$K;.=6&JF&;++++7F++++7;;;;++++7;B&Y)1NR*E?JkR*>,&654,&24,&*(P****F&',j*B&32C>,&1KgX&1[<*4,&24,&*1&1.A6&*>,&Z`*KP*4,&2*13*=9.=6&@3*0+++++++7.A6&2+++++++7@0}8E&3I&T*034,&72*.BD&**>,&34*e**.A6&4*AQ*2=1=1CCMlS*iS***2281.BD&O1^1=&h(d:281&U.BD&&*CAQ*34,&7>,&2.A6&*34,&2&&}*&****8E&@8E&(I&3OH&,H&,H&(M*@18G,GNG8L8f*&~..*37.BD&*-_I*L>,&/]a*V>,&*&&&1.A6&*&W.=6&***cb*4,&32*", "#L#M#N#O#P#Q#R#S#T#U#V#W#X#Y#Z#[#\\#]#^#_#`#a#b#c#d#e#f#g#h#i#j#k#l#m#n#o#p#q#r#s#t#u#v#w#x#y#z#{#|#}#&#'#(#)$)#*#+#,#-#.#/#0#1#2#3#4#5#6#7#8#9#:#;#<#=#>#?#@#A#B#C#D#E#F#G#H#I#J#K"], { compileText, lateCalls });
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
