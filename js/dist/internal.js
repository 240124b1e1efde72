// js/src/answers.js
function countOnes(answers, count) {
  let ones = 0;
  for (let i = 0; i < count; i++) ones += answers[i];
  return ones;
}
var Answers = class {
  /** @param {Uint8Array} space all zeros, to use until it is outgrown */
  constructor(space) {
    this.space = space;
  }
  /**
   * @param {number} start
   * @param {Uint8Array} answers
   * @param {number} count
   */
  set(start2, answers, count) {
    start2 + count > this.space.length && (this.space = this.copy(2 * (start2 + count))), count === 1 ? this.space[start2] = answers[0] : this.space.set(count < answers.length ? answers.subarray(0, count) : answers, start2);
  }
  /** @param {number} length */
  copy(length) {
    let copy = new Uint8Array(length);
    return copy.set(this.space.subarray(0, length)), copy;
  }
};

// js/dist/wasm.js
var wasm_default = "#t$u&t0$###$w1%Ot#%u2u2$u2t#'u2u2u2u2#t#$u2$u2t#'u2u2u2u1#t#&u2u2u2$u2t#'u2u1u2u2#t#(u2u2u2u2u2$u2t#&u2u2u2#t#'u2u2u2u2$u2t#%u2u2#t#$u2$u1t#&u2u/u/#t#$u2#t#(u2u2u2u2u2#t#)u2u2u2u2u2u2$u2t#$u/$u/t#%u2u1#t#$u1$u1t###t#(u2u/u/u/u/#t#&u2u2u1$u1t##$u2t#$u2$u/t#%u/u2$u/t#%u1u2$u2t#&u1u2u1$u2t#%u2u/#t#%u1u1#t#$u1#t#%u2u1$u2t#'u2u2u1u2$u2t#&u1u2u2$u2t#%u1u2#t#%u2u2$u1t#%u1u2$u1t#&u2u2u2$u1t#&u2u1u1#t#+u2u2u1u1u1u1u2u1#t#(u1u1u1u1u1$u1t#%u1u1$u1t#*u2u2u2u2u2u2u2$u2t#(u2u2u1u2u2$u1t#&u2u2u/$u2t#%u2u2$u/%5$&t(t1u))t0t(t0t2u%u,%$$v#v#%&x$$w2$550$$$$1'&&1$$#,$+)':%2***3#;,'$$'<'%+02=662%%+%#%%...-'#>?@3+$A'B',-)#1C#)+D#-)##)##)E##')##'%((&((&'&(&34&&F'&G4&((H$I$,*77J/*-KL488$M'%/##/*0/$9'#%,*$%+$9N*'($u#$VV)+$u2$d}#y'%.*w&'H<s2s2t,t1t't,u%t(t&u's2t)u(t1t&u't,t2t1s2u't$t%t/t($#0t)t$t,t/u(u%t(s&u't$u'u(u&#v($1t)t$t,t/u(u%t(pt(u&u&t$t*t(#v'$/u&u't$u%u'gt(t&t2t't(u%#v*$.t)t(t(t'gt(t&t2t't(u%#v)$.u&u't(u#gt(t&t2t't(u%#v,$/u&u't$u%u'ht1t&t2t't(u%#v+$.u&u't(u#ht1t&t2t't(u%#v-$'u#t/t$t1#w'$-t&t+t(t&t.ot,t0t,u'#v/$1t't(t)t$u(t/u'ru#u't,t2t1u&#w#$(u&t+t$u#t(#w)$/u#t$u,t/t2t$t'eu,u't(u&#w%$+t,t1t,u's#t$u%u'#w$$(t&t/t(t$u%#v0$+u%t(u)t,u&t,t2t1#w($(u't$t/t/u,#w+$(u&u't$u'u&#w*$2t&t+t(t&t.ft2t0t%t,t1t$t%t/t(#v.$1t&t2t0t%t,t1t(kt(t$t't(u%u&#v1$1t&t2t0t%t,t1t(s#t$u,t/t2t$t'#v2$0u#t$u,t/t2t$t'hu$u(t$t/u&#w&$)t't,t*t(u&u'#.-t$t't'gt,t*t(u&u'u&#/-t+t$u&gt,t*t(u&u'u&#0.t&t2u(t1u'gt,t*t(u&u'#1/u%t(t0t2u)t(gt,t*t(u&u'#2,u#t2u&t,u't,t2t1u&#3/u#u%t2t%t(ft/t$u&u&t,t&#4(u#u%t2t%t(#5-u&u't$u%u'ot,t1t(u&#w1$,t)t(t(t'ot,t1t(u&#w.$.t't,t*t(u&u'ot,t1t(u&#w-$-t/t,t1t(qu(t0t%t(u%#w0$0t)t,t1t,u&t+t(t'ot,t1t(u&#w/$/t&t$u%u%t,t(t'eu,u't(u&#w,$.s2t,t1t,u't,t$t/t,u-t(##+$$,[$#d$.U&'()#OPTUVWXs1BClmpqrs#s's(s*s$s%s&ghis+s-s.-u&u%t&t$t%t't2s2t#t)t*t+t.t/,u'/$;-y&v%&w2$%#.0#d|#Ud#dv+%}/.#.|$%%'u2*u1C#L&#D,%c%cC#K%WE)'cC%h0%C&C%d%u't-D#C,e+v+D,C&D(&cC(C)C$X%'C,u1e>v+x*dt#u$t-Y%#C$d3t-D$C(d't-E(C#j0#./$.C'eu2Z##C'eu2Z#;C'eu2Z#3C'eu2Z#+C%h0$C&C%d%u't-D*C,e+v+D,eu2C#X%gE-v)eu2v(D.C#X%cD/C#K%_E+x0D0C&D)&cd#D(C/C$X%'C,u1e>v+e|#}2}2}2}2&v&E1C-v+E2C0u0s)'cC#K%[C2x*C+t.d%u't-K%#C.C1v&x*t-D(.C$d3t-D$C)C(C'C(>Y%#C)d't-E)C*j0#..C%d'l0#&cC&K%#P##=C&K%'P##=C&K%+P##=C&K%/P##=C&d3t-D&C%d't.E%d&n0#...w-%%%u2+u.F#dx#3t.E'G#C#C$C%C'dCt-E#C'3%C%'cC%d%u'C#t-D(&cdx#U}0#'#D*C#K%#E%C%}0###E+d{#U}0#'#E,C$}0,%#E)dw#U}0#'#}0y($d>}0x0$dy#U}0#'#E-}0y($dz#U}0#'#E.}0s$}01E/}0s#}0.##C%C%}0##3E0d{#U}0#'#C)dx#U}0#'#}0y($d>}0x0$dy#U}0#'#}0y($dz#U}0#'#}0s$}01}0s#}0.#3C&C+C/}0qC0C,C.C-C*C)}0y($d>}0x0$}0y($}0s$}01}0q}0y*$}0x&$h]##C&d$t-D&C$d3t-D$C#d't-E#C(j0#..C'dx#3t-G#.{1$%%u2)u.F#dx#3t.E(G#C#C$C%C(dCt-E'C(3%C%'cC%d%u'C't-D#dx#U}0#'#D,d{#U}0#'#D)dz#U}0#'#D*dy#U}0#'#D+dw#U}0#'#D-C'D%&cC&C%K%#E'}0###C)C$}0,%#E.C-}0y($d>}0x0$C+}0y($C*}0s$}01}0qC'}0##3C)C,C.}0y($d>}0x0$C+}0y($C*}0s$}01}0q}0y*$}0x&$]##C&d$t-D&C$d3t-D$C%d't-E%C#j0#..C(dx#3t-G#.y+*%'u14u2C%'cC#P#ND6C#K%WD,d#C#L&#E)x*t.d#C)ev#v#v#Cs'>D-&cC$C.d'u't-E#L#+D*C#L##D(d#D#%c%c%cC6E/E+1+%$$$$$$#$.C(eCv+C)u1E'x*C-n'cdw'+P##=C(e}2}2}2}22v&C)u1eCv+C'u/D'.C,C'eFv+x*t-E#C#P##E#d$C'eCv+x*d*u$u'u%E/]##C(ew({2v.}'y0x+v,w-s$u1C*u/E(eCv+C)u1E'x*C-n'cdw'+P##=C(e}2}2}2}22v&C)u1eCv+C'u/D'.C,C'eFv+x*t-E+C+P##E+d$C'eCv+x*d*u$u'u%E0]##C(ew({2v.}'y0x+v,w-s$u1C*u/E(eCv+C)u1E'x*C-n'cdw'+P##=C(e}2}2}2}22v&C)u1eCv+C'u/D'.C,C'eFv+x*t-E1C1P##E1d$C'eCv+x*d*u$u'u%E7]##C(ew({2v.}'y0x+v,w-s$u1C*u/E(eCv+C)u1E'x*C-n'cdw'+P##=C(e}2}2}2}22v&C)u1eCv+C'u/D'.C,C'eFv+x*t-E2C2P##E2d$C'eCv+x*d*u$u'u%E8]##C(ew({2v.}'y0x+v,w-s$u1C*u/E(eCv+C)u1E'x*C-n'cdw'+P##=C(e}2}2}2}22v&C)u1eCv+C'u/D'.C,C'eFv+x*t-E3C3P##E3d$C'eCv+x*d*u$u'u%E9]##C(ew({2v.}'y0x+v,w-s$u1C*u/E(eCv+C)u1E'x*C-n'cdw'+P##=C(e}2}2}2}22v&C)u1eCv+C'u/D'.C,C'eFv+x*t-E4C4P##E4d$C'eCv+x*d*u$u'u%E:]##C(ew({2v.}'y0x+v,w-s$u1C*u/E*eCv+C)u1E'x*C-n'cdw'+P##=C*e}2}2}2}22v&C)u1eCv+C'u/D'.C,C'eFv+x*t-E5C5P##E5d$C'eCv+x*d*u$u'u%E;]##C;C5t.C:C4t.C9C3t.C8C2t.C7C1t.C/C#t.C0C+t.u%u%u%u%u%u%D+/$.&cC(eCv+C)u1E'x*C-n'cdw'+P##=C(e}2}2}2}22v&C)u1eCv+C'u/D'.C,C'eFv+x*t-E+C+P##E+d$C'eCv+x*d*u$u'u%E0]##C(ew({2v.}'y0x+v,w-s$u1C*u/D(C0C+t.C#u%E#D+C/d$t.E/0#..C&C.t-C+d#j]##C.d$t-E.C%j0#...|//%5u2'u1F#dw#|+#t.E)G#C)C%Y%+%c%cC#P#NE/d%p'cC%0$/%.%cC%h'cC)d+t-d'u%E3D(/$.C#K%WD0d#C#L&#E;x*t.d#C;ev#v#v#Cs'>D,C)dw#+t-D*C)dw#Kt-D'&cC$C(d'u't-E+L&+D<C'C+L&#E:eCv+C;u1E9x*C,n'u1dw'+P##=C:e}2}2}2}22v&C;u1eCv+C9u/(C9.eCv+a%#C'C:ew({2v.}'y0x+v,w-s$u1C<u/E:eCv+C;u1E9x*C,n'u1dw'+P##=C:e}2}2}2}22v&C;u1eCv+C9u/(C9.eCv+a%'C'C:ew({2v.}'y0x+v,w-s$u1C<u/E:eCv+C;u1E9x*C,n'u1dw'+P##=C:e}2}2}2}22v&C;u1eCv+C9u/(C9.eCv+a%+C*C(d&u't-C:ew({2v.}'y0x+v,w-s$u1C<u/Z&#C'd/t-D'C(d$t-E(C%j0#.C)dw#Kt-D'C)d+t-d'u%E3D(&cC0C'K%+E-d&u)t-P##D1C0C'K%#E2d&u)t-P##D,C0C'K%'E*d&u)t-P##D+C(C.^$#C(C,C2d*u$u)C+C*d*u$u)u$C1C-d*u$u)u$d$u$d$u't-D(C'd/t-D'C.d$t-E.C%j0#..C)C(C3t.d$u(E(Y%+C/d&t.D//$.C)dw#+t-D*C)d+t-d'u%D+&cC+C'd$u't-C'^$#C*C'd&u't-C$C'd'u't-L&#Z&#C'd$t-E'C%j0#.C%D(.C/d'r'cd#C#L&#E;x*t.d#C;ev#v#v#Cs'>D4C)dw#+t-D7C)d+t-d'u%D+C#K%WD5&cC)dw#Kt-D'd#D*%cC(h'cC+D*/$.&cC$C+C*d$u't-R$#E,d'u't-L&+D<C'C7C,d&u't-E,L&#E:eCv+C;u1E9x*C4n'u1dw'+P##=C:e}2}2}2}22v&C;u1eCv+C9u/(C9.eCv+a%#C'C:ew({2v.}'y0x+v,w-s$u1C<u/E:eCv+C;u1E9x*C4n'u1dw'+P##=C:e}2}2}2}22v&C;u1eCv+C9u/(C9.eCv+a%'C'C:ew({2v.}'y0x+v,w-s$u1C<u/E:eCv+C;u1E9x*C4n'u1dw'+P##=C:e}2}2}2}22v&C;u1eCv+C9u/(C9.eCv+a%+C'C:ew({2v.}'y0x+v,w-s$u1C<u/E:eCv+C;u1E9x*C4n'u1dw'+P##=C:e}2}2}2}22v&C;u1eCv+C9u/(C9.eCv+a%/C,C:ew({2v.}'y0x+v,w-s$u1C<u/Z&#C'd3t-D'C*d$t-E*C(j0#.C)dw#Kt-D'd#D6C+D*&cC5C'K%/E8d&u)t-P##D.C5C'K%+E0d&u)t-P##D3C5C'K%#E-d&u)t-P##D1C5C'K%'E2d&u)t-P##D,C*C+C6d$u't-R$#^$#C*C1C-d*u$u)C,C2d*u$u)u$C3C0d*u$u)u$C.C8d*u$u)u$d$u$d$u't-D*C'd3t-D'C6d$t-E6C(j0#..C)C*C+t.d$u(E(Y%+C/d't.E/d&n0#..C/'cd#C#L&#E9x*t.d#C9ev#v#v#Cs'>D1C)dw#+t-D2C)d+t-d'u%D+C#K%WD,&cC)dw#Kt-D'd#D-%cC(h'cC+D'/$.&cC$C+C-d$u't-R$#E#d'u't-L&+D:C'C2C#d&u't-E#L&#E<eCv+C9u1E;x*C1n'u1dw'+P##=C<e}2}2}2}22v&C9u1eCv+C;u/(C;.eCv+a%#C#C<ew({2v.}'y0x+v,w-s$u1C:u/Z&#C'd't-D'C-d$t-E-C(j0#.C)dw#Kt-D-d#D.C+D'&cC,C-K%#E*d&u)t-P##D#C'C+C.d$u't-R$#^$#C'C#C*d*u$u)d$u$d$u't-D'C-d't-D-C.d$t-E.C(j0#..C)C'C+t.d$u(E(Y%+C/d$t.E/0#..d#D'C&d#C%}/.#C('cC)d+t-d'u%D#&cC&C#C'd$u't-R$#t-d$]##C'd$t-E'C(j0#..C)dw#|+#t-G#.y$s1%-u1,u2F#dSt.E8G#%c%c%cC#P#ME6d$t.d}2$u$d$n0#C#P#LE3d%i'cd#D3C%h0$C#L&+E+x*E3d;u'C3dv#}1&u$d+u'u%C3d+u)dv#}1&u$C3d;u)u%u%x0eCv)C+v(e{'{){,w$y.w,}*v*^u0D)C+ez0z2{,y%}$|(y-|-Ju/D-d#D3C6d%jD4&cC$C3d'u'E6t-E5K#/du1u$d%j0%C'C6t-D6C5L&#D*%u1C4h'ce#D+C*ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C-v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0E*eDv+C*v(ez2{){&y1{%z*x.{,eu1E*e@v+C*v(e},}&{0}$w,})w,x.9u1E*eCv+C*v(/$.C)C*v(E+eCv+E*ex*w(x2x2+u1E,eCv+C*ey$}&{0}$,u1u/C+e}2}2}2}22v&E+ey$}&{0}$,u1C,e}2}2}2}22v&u/C+ex*w(x2x2+u1E+eCv+u/E*eCv+u/C+e}2}2}2}22v&C*eCv)v'E,e$v)u/E*eHv+C*v(e},}&{0}$w,}%w,x.9u1E+eCv+C+v(D+C*e&v+C,v(E*eFv+C*v(ex(y1|&}'{$v/v*{,w2u2u1E*e?v+C*v(.D*C6C+Z&+C6C*Z&#C3d$t-E3C%j0#./%.C6d$i'cC$C%d'u't-D5C3dz'Ft-D:C$D6C'D3&c%c%cC5C6iC#L&+e#s%u%h'c&c%cC3D4C6K%+E3dv#$n0#C:P##C6K#/u)d$u$h0#C6K%#D7%cC3d3p'cC3d,r'cC3C7t-d+t.L##E+e{+}-{+w)|,x1w1v$ev(E*e}2}2}2}22v&e}*w'x2x2+u1C*ev#v#v#v#u#v&u/C7L##C+v(ez,z){+w,v&|#z2z.{,#v(E+eCv+E*ey$}&{0}$,u1u/C*ev*w(x2x2+u1E*eCv+u/C+e}2}2}2}22v&E+ey$}&{0}$,u1C*e}2}2}2}22v&u/C+ev*w(x2x2+u1E*eCv+u/E)eCv+u/E+e[v)C+ev#}1&v&eKv)v'C+ev#v#}/*v&e;v)C+ev#v#v#}+2v&e+v)v'v'C+e+v+ev#v#v#}+2v&C+e;v+ev#v#}/*v&v'C+eKv+ev#}1&v&C+e[v+v'v'v'C*e}2}2}2}22v&C3d$t.x0eYv)v'C)eCv)u/v(E*eCv+E)ey0{/z-w(/u1C+ez2{){&y1{%z*x.{,eu1u/C)ez2{){&y1%u1E+eCv+u/C*e}2}2}2}22v&E*ey0{/z-w(/u1C+e}2}2}2}22v&u/C*ez2{){&y1%u1E+eCv+u/E)eCv+u/E*eHv+C*v(e},}&{0}$w,}%w,x.9u1E*eCv+C*v(D*C)eCv)E)eHv+C)C+e}2}2}2}22v&v'v(e},}&{0}$w,}%w,x.9u1E+eCv+C+v(D+/%.C3d'r'cC3C7t-d't.X##ey'z)z#x*/v(E+C3d%u'd},|-{#{#*t.x0E*u1E)eCv+C+ey$}&{0}$,u1u/C7X##ex/x,x)|1'v(E+C*u1E*eCv+C+ey$}&{0}$,u1u/C)e}2}2}2}22v&u/E+eCv+u/C*e}2}2}2}22v&C+eCv)v'E)e$v)u/E+eHv+C+v(e},}&{0}$w,}%w,x.9u1E*eCv+C*v(D*C+e&v+C)v(E+eFv+C+v(ex(y1|&}'{$v/v*{,w2u2u1E+e?v+C+v(D+/%.C3h'ce}2w%y(y'z'|'}#v#|##D+e{+y$w1v-y#{-v${(w,u2D*/%.C3C7t-d$t.P##E9d;u'C9C7P##d3u'C3d+u'u%E;C7C3d$u)t-P##d;u'u%E3u%E7dv#}1&u$d+u'u%C;d+u)dv#}1&u$C3d;u)u%u%d0u*dv.z$y#v$&u&x0ez2{){&y1{%z*x.{,eu1E+e@v+C+v(e},}&{0}$w,})w,x.9u1E+eCv+C+v(D*C7dw.y(w0y,u+u&x0ez2{){&y1{%z*x.{,eu1E+e@v+C+v(e},}&{0}$w,})w,x.9u1E+eCv+C+v(D+/$.C3x0E)ev*w(x2x2w+y){1w.w1u2u1D*e#D+C3dDr'u1C3dz$#r'cC3d|$#r'cC*C7L#[E+e},y,|2y0}/}+z%x*@v(E-e}2}2}2}22v&E,C7L#SE.ex+}({.}.y&w/x*w-bv(E/eCv+E0u1E1e}2}2}2}22v&C-eCv+E-C/e}2}2}2}22v&E/u1u/C,C/u1E,eCv+u/E/eCv)C,e}2}2}2}22v&v'C-C0u1C1eCv+u/C/eCv+u/v(u/C3C7t-E9d[t.L##E-C9dct-L##E,u/v(D*C-ez+y2}-z.w/w.{1y,|'#v(E-e}2}2}2}22v&E/C,ev-x&v${2{'w,|0x/Tv(E,eCv+E0u1E1eCv+C-eCv+E-C0u1u/C-C,e}2}2}2}22v&E,u1C1e}2}2}2}22v&u/C,C/u1E-eCv+u/E,eCv+u/C+C.u/v(C-e}2}2}2}22v&C,eCv)v'v(D+.C*C7L#KE-ev+x$w*{.y+|&w'w*x&u2v(E,e}2}2}2}22v&E.C7L#CE/ey/{#z+{-w.}%y#v#nv(E0eCv+E1u1E2e}2}2}2}22v&C,eCv+E,C0e}2}2}2}22v&E0u1u/C.C0u1E.eCv+u/E0eCv)C.e}2}2}2}22v&v'C,C1u1C2eCv+u/C0eCv+u/v(u/C3C7t-E9dKt.L##E,C9dSt.L##E.u/v(D*C+C,ey+y%y/y*w'{(y*{)s+v(E,e}2}2}2}22v&E0C.e}$z+x$y-x,y'z&}/z1#v(E.eCv+E1u1E2e}2}2}2}22v&C,eCv+E,C.e}2}2}2}22v&E.u1u/C.C0u1E.eCv+u/E0eCv)C.e}2}2}2}22v&v'C,C1u1C2eCv+u/C0eCv+u/v(u/C-C/u/v(D+.C*C7L#;E-ev%y(z$|1z*},y2y,Dv(E,e}2}2}2}22v&E.C7L#3E/ez.}&w,}*z'w,}#}%}+#v(E0eCv+E1u1E2e}2}2}2}22v&C,eCv+E,C0e}2}2}2}22v&E0u1u/C.C0u1E.eCv+u/E0eCv)C.e}2}2}2}22v&v'C,C1u1C2eCv+u/C0eCv+u/v(u/C3C7t-E9d;t.L##E,C9dCt.L##E.u/v(D*C+C,e|#|.z#y'w1{#v1w&z/#v(E,e}2}2}2}22v&E0C.ey+w$w+x%}*}1w#w%v1u2v(E.eCv+E1u1E2e}2}2}2}22v&C,eCv+E,C.e}2}2}2}22v&E.u1u/C.C0u1E.eCv+u/E0eCv)C.e}2}2}2}22v&v'C,C1u1C2eCv+u/C0eCv+u/v(u/C-C/u/v((e#.C3C7t-E3d+t.L##E+e}%v#w$x(}-})|/y&Bv(E-e}2}2}2}22v&E,C3d3t.L##E.e{1x,y*z.y1w#|'z.s.v(E/eCv+E0u1E1e}2}2}2}22v&C-eCv+E-C/e}2}2}2}22v&E/u1u/C,C/u1E,eCv+u/E/eCv)C,e}2}2}2}22v&v'C-C0u1C1eCv+u/C/eCv+u/v(u/C7L#+E-C7L##E,u/v(E/C*C-e}/v%v'|'}%y1z+{)?v(E-e}2}2}2}22v&E0C,ey+}0y&z.y&v'|,x(y1u2v(E,eCv+E1u1E2e}2}2}2}22v&C-eCv+E-C,e}2}2}2}22v&E,u1u/C,C0u1E,eCv+u/E0eCv)C,e}2}2}2}22v&v'C-C1u1C2eCv+u/C0eCv+u/v(u/C+C.u/v(E*u/E+eHv+C+v(e},}&{0}$w,}%w,x.9u1E+eCv+C+v(D+e#C*ev*w(x2x2w+y){1w.w1u2u1C)ez2{){&y1{%z*x.{,eu1u/C/e|&{/z-w(}/z1}%}(v(u2u1u/E*eHv+C*v(e},}&{0}$w,}%w,x.9u1E*eCv+C*v(u0D*.C4d3t-D3C4C*Z&+C4C+Z&#C6d3t-E6C5j0$/&..C4D3.C5C6i0#C:P##C6K#/u)d$u$'cC6K#+E4dv#v#v#+p0%.C6D5.C5C$t.d'u(D3/&.C8dCt-C6K%#C4C#L&+3,C3C8}0#&C}0.&#C6d3t-D6C3d3t-D3/#.#.F#dw#$t.E5G#C#L&+D+C#P#LD3C5d3t-d#dv#$}/.#C$D6%cC%h0#C6C%d'u't-D4C3dv++t-P##D:C'D3%c&cC:C6K#/u)d$u$h0$C6K#+E7dv#v#v#+n0$C3C6K%#Y%#C3C5d3t-C7d#C7dCl>d%u't-E7K%#Y%'C7C3Y%#C3d3t-D3C6d3t-E6C4j0#.C4D6.C5K%3E3h0#C$d+t-D7&cC3K%'C5C3K%#C7C3C't.t-K%#C+3-C3C5}0#&#}0.&#E30#..C5K%7E3'cC+ez)z2{,y%}$|(y-|-Ju/D*&cC3K%#T##D)C3e#Z&+C3K%'C3C)ez(z2{,y%}$|(y-|-Ju1C*v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%;E3'cC+ez*z2{,y%}$|(y-|-Ju/D*&cC3K%#E4T##D)C4T#$D-C3e#Z&+C3K%'C3C-ez(z2{,y%}$|(y-|-Ju1C)ez(z2{,y%}$|(y-|-Ju1C*v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%?E3'cC+ez+z2{,y%}$|(y-|-Ju/D*&cC3K%#E4T#%D)C4T##D-C4T#$D,C3e#Z&+C3K%'C3C)ez(z2{,y%}$|(y-|-Ju1C,ez(z2{,y%}$|(y-|-Ju1C-ez(z2{,y%}$|(y-|-Ju1C*v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%CE3'cC+ez,z2{,y%}$|(y-|-Ju/D*&cC3K%#X##D)C3e#Z&+C3K%'C3C)ev*w(x2x2w+y){1w.w1u2u1C*v(e:v,ez2{){&y1{%z*x.{,eu1e},}&{0}$w,})w,x.9u/E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%GE3'cC+ez-z2{,y%}$|(y-|-Ju/D*&cC3K%#E4X##D)C4T#'D-C3e#Z&+C3K%'C3C)ev*w(x2x2w+y){1w.w1u2u1C*v(e:v,ez2{){&y1{%z*x.{,eu1e},}&{0}$w,})w,x.9u/C-ez(z2{,y%}$|(y-|-Ju1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%KE3'cC+ez.z2{,y%}$|(y-|-Ju/D*&cC3K%#E4T#(D)C4X##D-C4T#'D,C3e#Z&+C3K%'C3C)ez(z2{,y%}$|(y-|-Ju1C-ev*w(x2x2w+y){1w.w1u2u1C*v(e:v,ez2{){&y1{%z*x.{,eu1e},}&{0}$w,})w,x.9u/C,ez(z2{,y%}$|(y-|-Ju1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%OE3'cC+ez/z2{,y%}$|(y-|-Ju/D*&cC3K%#E4T#)D)C4T#(D-C4X##D,C4T#'D.C3e#Z&+C3K%'C3C)ez(z2{,y%}$|(y-|-Ju1C-ez(z2{,y%}$|(y-|-Ju1C,ev*w(x2x2w+y){1w.w1u2u1C*v(e:v,ez2{){&y1{%z*x.{,eu1e},}&{0}$w,})w,x.9u/C.ez(z2{,y%}$|(y-|-Ju1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%SE3'cC+ez0z2{,y%}$|(y-|-Ju/D*&cC3K%#L##D)C3e#Z&+C3K%'C3C)ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%WE3'cC+ez1z2{,y%}$|(y-|-Ju/D*&cC3K%#E4T#+D)C4L##D-C3e#Z&+C3K%'C3C-ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C)ez(z2{,y%}$|(y-|-Ju1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%[E3'cC+ez2z2{,y%}$|(y-|-Ju/D*&cC3K%#E4T#,D)C4T#+D-C4L##D,C3e#Z&+C3K%'C3C)ez(z2{,y%}$|(y-|-Ju1C,ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C-ez(z2{,y%}$|(y-|-Ju1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%_E3'cC+e{#z2{,y%}$|(y-|-Ju/D*&cC3K%#E4T#-D)C4T#,D-C4T#+D,C4L##D.C3e#Z&+C3K%'C3C)ez(z2{,y%}$|(y-|-Ju1C-ez(z2{,y%}$|(y-|-Ju1C.ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C,ez(z2{,y%}$|(y-|-Ju1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%cE3'cC+e{$z2{,y%}$|(y-|-Ju/D*&cC3K%#E4X#+D)C4L##D-C3e#Z&+C3K%'C3C-ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C)ev*w(x2x2w+y){1w.w1u2u1v(e:v,ez2{){&y1{%z*x.{,eu1e},}&{0}$w,})w,x.9u/E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%gE3'cC+e{%z2{,y%}$|(y-|-Ju/D*&cC3K%#E4T#/D)C4X#+D-C4L##D,C3e#Z&+C3K%'C3C,ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C-ev*w(x2x2w+y){1w.w1u2u1v(e:v,ez2{){&y1{%z*x.{,eu1e},}&{0}$w,})w,x.9u/C)ez(z2{,y%}$|(y-|-Ju1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%kE3'cC+e{&z2{,y%}$|(y-|-Ju/D*&cC3K%#E4T#0D)C4T#/D-C4X#+D,C4L##D.C3e#Z&+C3K%'C3C)ez(z2{,y%}$|(y-|-Ju1C.ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C,ev*w(x2x2w+y){1w.w1u2u1v(e:v,ez2{){&y1{%z*x.{,eu1e},}&{0}$w,})w,x.9u/C-ez(z2{,y%}$|(y-|-Ju1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%oE3'cC+e{'z2{,y%}$|(y-|-Ju/D*&cC3K%#E4T#1D)C4T#0D-C4T#/D,C4X#+D.C4L##D/C3e#Z&+C3K%'C3C)ez(z2{,y%}$|(y-|-Ju1C-ez(z2{,y%}$|(y-|-Ju1C/ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C.ev*w(x2x2w+y){1w.w1u2u1v(e:v,ez2{){&y1{%z*x.{,eu1e},}&{0}$w,})w,x.9u/C,ez(z2{,y%}$|(y-|-Ju1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%s#E3'cC+e{(z2{,y%}$|(y-|-Ju/D*&cC3K%#E4L##D)C4L#+D-C3e#Z&+C3K%'C3C)ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C-ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%s'E3'cC+e{)z2{,y%}$|(y-|-Ju/D*&cC3K%#E4T#3D)C4L##D-C4L#+D,C3e#Z&+C3K%'C3C-ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C,ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C)ez(z2{,y%}$|(y-|-Ju1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%s+E3'cC+e{*z2{,y%}$|(y-|-Ju/D*&cC3K%#E4T#4D)C4T#3D-C4L##D,C4L#+D.C3e#Z&+C3K%'C3C)ez(z2{,y%}$|(y-|-Ju1C,ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C.ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C-ez(z2{,y%}$|(y-|-Ju1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%s/E3'cC+e{+z2{,y%}$|(y-|-Ju/D*&cC3K%#E4T#5D)C4T#4D-C4T#3D,C4L##D.C4L#+D/C3e#Z&+C3K%'C3C)ez(z2{,y%}$|(y-|-Ju1C-ez(z2{,y%}$|(y-|-Ju1C.ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C/ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C,ez(z2{,y%}$|(y-|-Ju1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%t#E3'cC+e{,z2{,y%}$|(y-|-Ju/D*&cC3K%#E4X#3D)C4L##D-C4L#+D,C3e#Z&+C3K%'C3C-ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C,ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C)ev*w(x2x2w+y){1w.w1u2u1v(e:v,ez2{){&y1{%z*x.{,eu1e},}&{0}$w,})w,x.9u/E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%t'E3'cC+e{-z2{,y%}$|(y-|-Ju/D*&cC3K%#E4T#7D)C4X#3D-C4L##D,C4L#+D.C3e#Z&+C3K%'C3C,ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C.ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C-ev*w(x2x2w+y){1w.w1u2u1v(e:v,ez2{){&y1{%z*x.{,eu1e},}&{0}$w,})w,x.9u/C)ez(z2{,y%}$|(y-|-Ju1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%t+E3'cC+e{.z2{,y%}$|(y-|-Ju/D*&cC3K%#E4T#8D)C4T#7D-C4X#3D,C4L##D.C4L#+D/C3e#Z&+C3K%'C3C)ez(z2{,y%}$|(y-|-Ju1C.ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C/ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C,ev*w(x2x2w+y){1w.w1u2u1v(e:v,ez2{){&y1{%z*x.{,eu1e},}&{0}$w,})w,x.9u/C-ez(z2{,y%}$|(y-|-Ju1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%t/E3'cC+e{/z2{,y%}$|(y-|-Ju/D*&cC3K%#E4T#9D)C4T#8D-C4T#7D,C4X#3D.C4L##D/C4L#+D0C3e#Z&+C3K%'C3C)ez(z2{,y%}$|(y-|-Ju1C-ez(z2{,y%}$|(y-|-Ju1C/ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C0ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C.ev*w(x2x2w+y){1w.w1u2u1v(e:v,ez2{){&y1{%z*x.{,eu1e},}&{0}$w,})w,x.9u/C,ez(z2{,y%}$|(y-|-Ju1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%u#E3'cC+e{0z2{,y%}$|(y-|-Ju/D*&cC3K%#E4L#3D)C4L##D-C4L#+D,C3e#Z&+C3K%'C3C-ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C,ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C)ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%u'E3'cC+e{1z2{,y%}$|(y-|-Ju/D*&cC3K%#E4T#;D)C4L#3D-C4L##D,C4L#+D.C3e#Z&+C3K%'C3C,ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C.ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C-ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C)ez(z2{,y%}$|(y-|-Ju1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%u+E3'cC+e{2z2{,y%}$|(y-|-Ju/D*&cC3K%#E4T#<D)C4T#;D-C4L#3D,C4L##D.C4L#+D/C3e#Z&+C3K%'C3C)ez(z2{,y%}$|(y-|-Ju1C.ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C/ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C,ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C-ez(z2{,y%}$|(y-|-Ju1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%u/E3'cC+e|#z2{,y%}$|(y-|-Ju/D*&cC3K%#E4T#=D)C4T#<D-C4T#;D,C4L#3D.C4L##D/C4L#+D0C3e#Z&+C3K%'C3C)ez(z2{,y%}$|(y-|-Ju1C-ez(z2{,y%}$|(y-|-Ju1C/ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C0ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C.ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C,ez(z2{,y%}$|(y-|-Ju1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%v#$E3'cC+e|$z2{,y%}$|(y-|-Ju/D*&cC3K%#E4X#;D)C4L#3D-C4L##D,C4L#+D.C3e#Z&+C3K%'C3C,ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C.ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C-ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C)ev*w(x2x2w+y){1w.w1u2u1v(e:v,ez2{){&y1{%z*x.{,eu1e},}&{0}$w,})w,x.9u/E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%v'$E3'cC+e|%z2{,y%}$|(y-|-Ju/D*&cC3K%#E4T#?D)C4X#;D-C4L#3D,C4L##D.C4L#+D/C3e#Z&+C3K%'C3C.ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C/ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C,ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C-ev*w(x2x2w+y){1w.w1u2u1v(e:v,ez2{){&y1{%z*x.{,eu1e},}&{0}$w,})w,x.9u/C)ez(z2{,y%}$|(y-|-Ju1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%v+$E3'cC+e|&z2{,y%}$|(y-|-Ju/D*&cC3K%#E4T#@D)C4T#?D-C4X#;D,C4L#3D.C4L##D/C4L#+D0C3e#Z&+C3K%'C3C)ez(z2{,y%}$|(y-|-Ju1C/ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C*v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C0ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C.ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C,ev*w(x2x2w+y){1w.w1u2u1v(e:v,ez2{){&y1{%z*x.{,eu1e},}&{0}$w,})w,x.9u/C-ez(z2{,y%}$|(y-|-Ju1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E)eDv+C)v(ez2{){&y1{%z*x.{,eu1E)e@v+C)v(e},}&{0}$w,})w,x.9u1E)eCv+C)v(Z&#E30#..C5K%v/$E3'cC+e|'z2{,y%}$|(y-|-Ju/D+&cC3K%#E4T#AD*C4T#@D)C4T#?D-C4X#;D,C4L#3D.C4L##D/C4L#+D0C3e#Z&+C3K%'C3C*ez(z2{,y%}$|(y-|-Ju1C)ez(z2{,y%}$|(y-|-Ju1C/ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C+v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C0ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C.ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0C,ev*w(x2x2w+y){1w.w1u2u1v(e:v,ez2{){&y1{%z*x.{,eu1e},}&{0}$w,})w,x.9u/C-ez(z2{,y%}$|(y-|-Ju1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1v(e.v,ev*w(x2x2w+y){1w.w1u2u1E*eDv+C*v(ez2{){&y1{%z*x.{,eu1E*e@v+C*v(e},}&{0}$w,})w,x.9u1E*eCv+C*v(Z&#E30#..C5dw#$t-G#C6C$t.d'u(D3.C%C3p0#&cC8C$C3d'u'E6t-E4L#+E+Z&;C8C4L##Z&3C'C6t-D6%c%cC#P#Ldz'Ft-P##C8K%?u)d$u$h0#C+x*E4dv#v#v#+n0#C#P#Md%u'dx#Rt-K%#E5P#I0#C8dCt-C8K%3C4C#L&+C5K%'4&#C6C8}0#&C}0.&#/$.C8C8}0#&3}0.&#C#C8C&C63HE6h0#d|+UC3x0Z&#C3D%/&.C3d$t-E3C%j0#..d#D6.C(C%Y%#C8dSt-G#C6.|#*%,u2'u1F#dz#%t.E'G#%u2C%dv$v#v#+r'cC#L&#D/C'd{#FY%+C'C/e$u/Z&#d|+Udv*8C'3:d|+UC#L&#e$u/Z&#d+/$.C'd$Y%y/%C'C%Y%y+%C'C$Y%y#%%cC#P#@'cC%D(/$.C'C$Y%SC$C%t-D)%c%c%c%c%c&c%c%cC)C'K%SE&t.d2o0#&cC&}0###}0/1111111111111111}0H}0t'E(h'cC)C&d3t-E&t.d2m0$/%..C&C(t+t-D&/$.C&C)r0#C&C)C&t.t-D(&cC&O##d1k0$C&d$t-E&C(j0#.C(D&.C'C&Y%SC&C)l'cd|1+D&C'dSt-C)3>d$t-1%&%$..C%d%n'c&cC$P##d|2$j0'C$P#$dy.$j0'C$P#%dy2$j0'C$d&t-D$C%d&t.E%d%n0#..C%0%d#D%d#D&/&.d}%AD&.C#L&#D/C'C&Y%KC'C/e$u/Z&Cd|+Udv*8C'dCt-3:d|+UC#L&#e$u/Z&#d+/'.d#D&&cC$C&t-P##E(dCjC(d,ju$0$C&d$t-E&C%j0#.C%E&D(/$.C%C&p'cC%D(/$.C%D(&cC$C(d$t.E)t-P##E+dCjC+d,ju$0$C)E(C&n0#.C&D(.C'd#Y%y/%C'C(C&t.E(Y%y+%C'C$C&t-Y%y#%.C#K%3E&C#K%/E)l'cC#dx+z##t-D+C#dKt-D,C)x0D0C&x0E1D/&cC+C/x*E-d'u'E*t-D&C*C,t-E*K%+D.C*K%#D*%u1C/C1s''cC&L&#/$.C#L&#C)C-du2u&t-x0u0.D2C&C.Y%/C&C*Y%+C&C2Z&#C/e$u/E/C0s%0#..C#C)Y%3%c%cC(0#C#P#@d$u$0#C#L&#e$u/D//$.C#P#?C'dy#%t-C'dSt-3F'cC#L&#D/C'C'd[t-Y%;C'C/e$u/Z&3d|+Udv*8C'd3t-3:d|+UC#L&#e$u/Z&#d+/%.C#C#K%/E(d$t-Y%/C#C(d'u't-C'}0#&y#%}0.&KC#C#K%3E(d$t-Y%3C#L&#D/C#C(d'u't-E(dy'z##t-C%Y%#C(dy#z##t-C$Y%#C(dx+z##t-C/e$u/E/Z&#.C#C/Z&#d#.C'dz#%t-G#.y*4&'u2-u1$u.C%dv$$r'cF#dw#%t.E'G#%cC%d}#$p'cC'e#Z&s+C'C%x0E,ev*w(x2x2w+y){1w.w1u2u1Z&s#dCD(&cC(dw2$p'cC$C(t-E)d+t.L##D+C)d3t.L##D-C)d;t.L##D.C)dCt.L##D/C'C'}0#'s#}0.&#C'dct.C'C/C.C-C+C(d|#Rt-C&3u(C'C'}0#&c}0.'s#C(dCt-D(/$..C'C'}0#'s#E5dH}0z0$C5}0s$}0/},u,Zw1w$t*s)9},u,Zw1w$t*s)9}0{($E5dC}0z0$C5}0s$}0.'s#dx#$D(&cC%C(r'cC$C(t-E)d+t.L##D+C)d3t.L##D-C)d;t.L##D.C)dCt.L##D/C'C'}0#'s#}0.&CC'dct.C'dCt-C/C.C-C+C(d|&Qt-C&3u(C'C'}0#&c}0.'s#C(dCt-D(/$..C$C%t-E$d;t.L##D+C$dCt.L##D-C$d+t.L##D.C$d3t.L##D/C'C'}0#'s#}0.&3C'dct.C'd3t-C/C.C-C+d|*Se#C&u03u(C'C'L&cE+Z&s#C'C+C'L&kE-u/E.eHv+C.v(e},}&{0}$w,}%w,x.9u1E.eCv+C.v(Z&SC'e#C+ev*w(x2x2w+y){1w.w1u2u1C,C&u0ez2{){&y1{%z*x.{,eu1u/C-e|&{/z-w(}/z1}%}(v(u2u1u/E&eHv+C&v(e},}&{0}$w,}%w,x.9u1E&eCv+C&v(u0Z&[/$.C&s#'cC'dSt-C$C%dv#S3u)/$.&cC(d/j'cC(d'u'E)C'd{##t-t-E*C)dv+St-L&#C&u0Z&+C*C)dv#St-L&#C&u/Z&#C(d$t-D(/$..C'dSt-C$C%C'd{##t-3u).C#C'}0#'S}0.&#C'dw#%t-G#2.%u1C%d3p'cC%d,r'cC$C%t-d+t.L##E+C$L##ez,z){+w,v&|#z2z.{,#C&u0v(v(E,e}2}2}2}22v&E-ev*w(x2x2+u1E.e}2}2}2}22v&C%d$t.x0eYv)v'C-ey$}&{0}$,u1C,eCv+E,ev*w(x2x2+u1E-e}2}2}2}22v&u/C.eCv+u/E.eCv)u/C+C&ex+v(x*|,w){$|$}1`u0v(E&e}2}2}2}22v&e}*w'x2x2+u1C&ev#v#v#v#u#v&u/C,ey$}&{0}$,u1u/C-eCv+u/C.eCv+u/E&e[v)C&ev#}1&v&eKv)v'C&ev#v#}/*v&e;v)C&ev#v#v#}+2v&e+v)v'v'C&e+v+ev#v#v#}+2v&C&e;v+ev#v#}/*v&v'C&eKv+ev#}1&v&C&e[v+v'v'v'v(E+eCv+E,ey0{/z-w(/u1C&ez2{){&y1{%z*x.{,eu1u/C,ez2{){&y1%u1E&eCv+u/C+e}2}2}2}22v&E+ey0{/z-w(/u1C&e}2}2}2}22v&u/C+ez2{){&y1%u1E&eCv+u/E,eCv+u/E+eHv+C+v(e},}&{0}$w,}%w,x.9u1E+eCv+C+v(D+C,eCv)E,eHv+C,C&e}2}2}2}22v&v'v(e},}&{0}$w,}%w,x.9u1E&eCv+C&v(/%.C%d'r'cC&x*E'd;u'C'dv#}1&u$d+u'u%C'd+u)dv#}1&u$C'd;u)u%u%x0eCv)C&v(e{'{){,w$y.w,}*v*^u0C$X##C$C%t-d't.X##eCv)v'v(E&eCv+E+C%d%u'd},|-{#{#*t.x0E,u1E-eCv+C+ey$}&{0}$,u1u/C&e}2}2}2}22v&E&ey$}&{0}$,u1C-e}2}2}2}22v&u/C&C,u1E&eCv+u/E+eCv+u/C&e}2}2}2}22v&C+eCv)v'E,e$v)u/E&eHv+C&v(e},}&{0}$w,}%w,x.9u1E+eCv+C+v(D+C&e&v+C,v(E&eFv+C&v(ex(y1|&}'{$v/v*{,w2u2u1E&e?v+C&v(/%.C%'cC$C%t-d$t.P##E'd;u'C$C%d$u)t-P##d;u'C$P##d3u'u%C'u%C%d+u'u%E$dv#}1&u$d+u'u%C$d+u)dv#}1&u$C$d;u)u%u%d0u*x0ev.z$y#v$&C&u0E+eDv+v(C+v(ez2{){&y1{%z*x.{,eu1E+e@v+C+v(e},}&{0}$w,})w,x.9u1E+eCv+C+v(D+C$x0C&ew.y(w0y,+u/E&eDv+v(C&v(ez2{){&y1{%z*x.{,eu1E&e@v+C&v(e},}&{0}$w,})w,x.9u1E&eCv+C&v(/%.C&ez,}-w0v0y0|$}'x-w)u2v(E+eDv+C+v(ez2{){&y1{%z*x.{,eu1E+e@v+C+v(e},}&{0}$w,})w,x.9u1E+eCv+C+v(D+C&ey'}${2v$x&w$x'w*|+#v(E&eDv+C&v(ez2{){&y1{%z*x.{,eu1E&e@v+C&v(e},}&{0}$w,})w,x.9u1E&eCv+C&v(/$.C$C%t-D(C%d$t.d(u)D'C%x0E+ev*w(x2x2w+y){1w.w1u2u1D,&cC-C'E%d(u'E'dw+Gt-L&#C&u0C(C%d'u'E)t.d3t.E*L#+E.v(E/e}2}2}2}22v&E0C*L##E4C'dw#Gt-L&#C&u/v(E1eCv+E2u1E3e}2}2}2}22v&C/eCv+E/C1e}2}2}2}22v&E1u1u/C0C1u1E0eCv+u/E1eCv)C0e}2}2}2}22v&v'C/C2u1C3eCv+u/C1eCv+u/v(u/C$C)t-E)L#+E/C)L##E0u/v(D-C,C'dv+Gt-L&#C&u0C/v(E/e}2}2}2}22v&E1C'dv#Gt-L&#C&u/C0v(E0eCv+E2u1E3e}2}2}2}22v&C/eCv+E/C0e}2}2}2}22v&E0u1u/C0C1u1E0eCv+u/E1eCv)C0e}2}2}2}22v&v'C/C2u1C3eCv+u/C1eCv+u/v(u/C.C4u/v(D,C%d$t.D'C%0#.e#C,ev*w(x2x2w+y){1w.w1u2u1C+C&u0ez2{){&y1{%z*x.{,eu1u/C-e|&{/z-w(}/z1}%}(v(u2u1u/E&eHv+C&v(e},}&{0}$w,}%w,x.9u1E&eCv+C&v(u0D+C,C-u/E&eHv+C&v(e},}&{0}$w,}%w,x.9u1E&eCv+C&v(.D&C#C+Z&+C#C&Z&#.v*($'u2F#dCt.D(%c%c%cC$'cC%dCl0$C(C&Z&3C(C&e},|-{#{#|*z,x$|'|$#u/Z&;C(C&ey$x,x/z$x0y+{'x)`u0Z&+C(C&e{)|.v%|1|-}0v,}(|##u/Z&#C$C%t-dBt.D)&cC(C'd&u't-E*C*L&#C$L##ez2{){&y1{%z*x.{,eu1u/eBv,ev*w(x2x2w+y){1w.w1u2u1Z&#C$d+t-D$C'd$t-E'd'j0#d#D'C$C)l0#.C(L&+e*v,C(L&#e$v,u/C(L&3e/v,u/C(L&;e5v,u/D&&cC(C'd&u't-L&#ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C&v(ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0D&C'd$t-E'd'j0#./%.C&ez(z2{,y%}$|(y-|-Ju/D&/%.C&ez(z2{,y%}$|(y-|-Ju/D&.C&C%x0u/D&%cC%dBu$E'd+l'cC$D%/$.&cC$L##ez2{){&y1{%z*x.{,eu1eBv,ev*w(x2x2w+y){1w.w1u2u1C&v(e>v,ev*w(x2x2w+y){1w.w1u2u1ew0x&y(|-v&y$v0v-}-#u0D&C$d+t-E%D$C'd+t.E'd*n0#..C'd'l'u2C%(C'd't.D'C%X##ev*w(x2x2w+y){1w.w1u2u1C&v(e:v,ez2{){&y1{%z*x.{,eu1e},}&{0}$w,})w,x.9u/D&C%d't-.D$C'h0#&cC$T##ez(z2{,y%}$|(y-|-Ju1C&v(e.v,ev*w(x2x2w+y){1w.w1u2u1D&C$d$t-D$C'd$t.E'0#..C#e#Z&+C#C&eDv+C&v(ez2{){&y1{%z*x.{,eu1E&e@v+C&v(e},}&{0}$w,})w,x.9u1E&eCv+C&v(Z&#.x-$$*u2F#dw#z##t.E)G#C&'c&cC%C+d%u't-K%#E*d%u)D-C$D,C*d&u$E.d%r'cC$K#'D/C$K##D,.C)d3t-C+d'u't-E*C.Y%/C*C-Y%+C*C/Y%'C*C,Y%#C$C-t-D$C+d$t-E+C&j0#..d|#UC#C)d3t-C&C'C(C)d/t-3*Y%#C)K%/C)dw#z##t-G#.F#C#C#L&CC%x0u/Z&CC#C$C%C&C#K%SK%#4$#.8#C#C$C%C&C#K%SK%'4$#.y$$$&u2F#d3t.E&G#C#P#KE'd%j'cC&C'd&p'u2C'd%u'd{#Ht-K%#(d#.Y%#d|+Udv/6C&3:d)D%.C&d3t-G#d|#UC%Y%#C%'u2du2(d#D%F#dv#3t.E'G#d}2$D&C#C$C'3AD#&u2C#C%i'u2C'dv#3t-G#C&(C&C'C%d&u't-K%#P##E$C$C&n>D&C%d$t-D%/$....v2$%'u2$u1%cF#dv#3t.E&G#C#C$C&3AD'&cC%C'i'cC#L&Ce$u0E)e}2}2}2}2}2}2}22s''cC#C)Z&C.C#C#K%kd$t-Y%kC&dv#3t-G#/%.C&C%d&u't-K%#E(P##E$hC$d}2$iu%h'cC(C$d$t.]##.C%d$t-D%/#.#..u-%'u2$u1F#d3t.E'G#C%'cC#P#ND)&cC#P#Md%u'dx#Rt-K%#K%+D*C#L&#D+C'C$C(d'u't-}0#&#}0.&#C'C+C)C&C*4(#C&C#P#NE)d&u't-D&C(d$t-E(C%j0#..C'd3t-G#.w&D%,u1.u2F#d3t.E2G#C#K%s'C%d&u$u)d$u$'u2C%d%u)D0%cC%dv&'nC#L&+E'e#s%u%h'cC%dz&#p'cC%dGr'cC$C0t-d+t.L##E'C$L##v(ez,z){+w,v&|#z2z.{,#v(E)e}2}2}2}22v&E*ev*w(x2x2+u1E(e}2}2}2}22v&C0d$t.x0eYv)v'C*ey$}&{0}$,u1C)eCv+E)ev*w(x2x2+u1E*e}2}2}2}22v&u/C(eCv+u/E(eCv)u/C'e{+}-{+w)|,x1w1v$ev(E'e}2}2}2}22v&e}*w'x2x2+u1C'ev#v#v#v#u#v&u/C)ey$}&{0}$,u1u/C*eCv+u/C(eCv+u/E'e[v)C'ev#}1&v&eKv)v'C'ev#v#}/*v&e;v)C'ev#v#v#}+2v&e+v)v'v'C'e+v+ev#v#v#}+2v&C'e;v+ev#v#}/*v&v'C'eKv+ev#}1&v&C'e[v+v'v'v'v(E)eCv+E*ey0{/z-w(/u1C'ez2{){&y1{%z*x.{,eu1u/C*ez2{){&y1%u1E'eCv+u/C)e}2}2}2}22v&E)ey0{/z-w(/u1C'e}2}2}2}22v&u/C)ez2{){&y1%u1E'eCv+u/E*eCv+u/E)eHv+C)v(e},}&{0}$w,}%w,x.9u1E)eCv+C)v(D)C*eCv)E*eHv+C*C'e}2}2}2}22v&v'v(e},}&{0}$w,}%w,x.9u1E'eCv+C'v(D'/&.C%d3r'cC$C0t-d't.X##ey'z)z#x*/v(E'C%d_u$d},|-{#{#*t.x0E)u1E*eCv+C'ey$}&{0}$,u1u/C$X##ex/x,x)|1'v(E'C)u1E)eCv+C'ey$}&{0}$,u1u/C*e}2}2}2}22v&u/E'eCv+u/C)e}2}2}2}22v&C'eCv)v'E*e$v)u/E'eHv+C'v(e},}&{0}$w,}%w,x.9u1E)eCv+C)v(D)C'e&v+C*v(E'eFv+C'v(ex(y1|&}'{$v/v*{,w2u2u1E'e?v+C'v(D'/&.C%d'l'ce}2w%y(y'z'|'}#v#|##D'e{+y$w1v-y#{-v${(w,u2D)/&.C$C0t-d$t.P##E1d;u'C$C%d&u)t-P##d;u'C$P##d3u'u%C1u%C0d+u'u%E$dv#}1&u$d+u'u%C$d+u)dv#}1&u$C$d;u)u%u%d0u*dv.z$y#v$&u&x0ez2{){&y1{%z*x.{,eu1E'e@v+C'v(e},}&{0}$w,})w,x.9u1E'eCv+C'v(D)C$dw.y(w0y,u+u&x0ez2{){&y1{%z*x.{,eu1E'e@v+C'v(e},}&{0}$w,})w,x.9u1E'eCv+C'v(D'/%.C0x0E*ev*w(x2x2w+y){1w.w1u2u1D'C%dv'$l'u1e#(C%dv'%r'cC%dv'&r'cC'C$L#[E)e},y,|2y0}/}+z%x*@v(E'e}2}2}2}22v&E(C$L#SE,ex+}({.}.y&w/x*w-bv(E-eCv+E+u1E.e}2}2}2}22v&C'eCv+E'C-e}2}2}2}22v&E-u1u/C(C-u1E(eCv+u/E-eCv)C(e}2}2}2}22v&v'C'C+u1C.eCv+u/C-eCv+u/v(u/C$C0t-E%d[t.L##E(C%dct-L##E-u/v(D'C(ez+y2}-z.w/w.{1y,|'#v(E(e}2}2}2}22v&E+C-ev-x&v${2{'w,|0x/Tv(E-eCv+E.u1E/eCv+C(eCv+E(C.u1u/C(C-e}2}2}2}22v&E-u1C/e}2}2}2}22v&u/C+C-u1E(eCv+u/E-eCv+u/C)C,u/v(C(e}2}2}2}22v&C-eCv)v'v(D).C'C$L#KE(ev+x$w*{.y+|&w'w*x&u2v(E'e}2}2}2}22v&E,C$L#CE-ey/{#z+{-w.}%y#v#nv(E+eCv+E.u1E/e}2}2}2}22v&C'eCv+E'C+e}2}2}2}22v&E+u1u/C+C,u1E,eCv+u/E+eCv)C,e}2}2}2}22v&v'C'C.u1C/eCv+u/C+eCv+u/v(u/C$C0t-E%dKt.L##E,C%dSt.L##E+u/v(D'C)C,ey+y%y/y*w'{(y*{)s+v(E)e}2}2}2}22v&E,C+e}$z+x$y-x,y'z&}/z1#v(E+eCv+E.u1E/e}2}2}2}22v&C)eCv+E)C+e}2}2}2}22v&E+u1u/C+C,u1E,eCv+u/E+eCv)C,e}2}2}2}22v&v'C)C.u1C/eCv+u/C+eCv+u/v(u/C(C-u/v(D).C'C$L#;E(ev%y(z$|1z*},y2y,Dv(E'e}2}2}2}22v&E,C$L#3E-ez.}&w,}*z'w,}#}%}+#v(E+eCv+E.u1E/e}2}2}2}22v&C'eCv+E'C+e}2}2}2}22v&E+u1u/C+C,u1E,eCv+u/E+eCv)C,e}2}2}2}22v&v'C'C.u1C/eCv+u/C+eCv+u/v(u/C$C0t-E%d;t.L##E,C%dCt.L##E+u/v(D'C)C,e|#|.z#y'w1{#v1w&z/#v(E)e}2}2}2}22v&E,C+ey+w$w+x%}*}1w#w%v1u2v(E+eCv+E.u1E/e}2}2}2}22v&C)eCv+E)C+e}2}2}2}22v&E+u1u/C+C,u1E,eCv+u/E+eCv)C,e}2}2}2}22v&v'C)C.u1C/eCv+u/C+eCv+u/v(u/C(C-u/v(.C$C0t-E%d+t.L##E)e}%v#w$x(}-})|/y&Bv(E(e}2}2}2}22v&E,C%d3t.L##E-e{1x,y*z.y1w#|'z.s.v(E+eCv+E.u1E/e}2}2}2}22v&C(eCv+E(C+e}2}2}2}22v&E+u1u/C+C,u1E,eCv+u/E+eCv)C,e}2}2}2}22v&v'C(C.u1C/eCv+u/C+eCv+u/v(u/C$L#+E(C$L##E,u/v(E+C'C(e}/v%v'|'}%y1z+{)?v(E'e}2}2}2}22v&E(C,ey+}0y&z.y&v'|,x(y1u2v(E,eCv+E.u1E/e}2}2}2}22v&C'eCv+E'C,e}2}2}2}22v&E,u1u/C(C,u1E(eCv+u/E,eCv)C(e}2}2}2}22v&v'C'C.u1C/eCv+u/C,eCv+u/v(u/C)C-u/v(E)u/E'eHv+C'v(e},}&{0}$w,}%w,x.9u1E'eCv+C'v(D'e#C)ev*w(x2x2w+y){1w.w1u2u1C*ez2{){&y1{%z*x.{,eu1u/C+e|&{/z-w(}/z1}%}(v(u2u1u/E)eHv+C)v(e},}&{0}$w,}%w,x.9u1E)eCv+C)v(u0D)/$.C2C$C0C'3,C2L&+D)C2L&#D'.%c%cC&h'cC#L&#D*C#K%WD$C#P#NE%d*i'cd#C*x*t.d#C*ev#v#v#Cs'>E#C'eCv+C*u1E(x*l'cdz#HP##=C'e}2}2}2}22v&C*u1eCv+C(u/D(.C$C(eFv+x*t-P##C(eCv+x*d*u$u)d$u$C'ew({2v.}'y0x+v,w-s$u1C)u/E(eCv+C*u1E'x*C#n'cdz#HP##=C(e}2}2}2}22v&C*u1eCv+C'u/D'.C$C'eFv+x*t-P##C'eCv+x*d*u$u)u$C(ew({2v.}'y0x+v,w-s$u1C)u/E(eCv+C*u1E'x*C#n'cdz#HP##=C(e}2}2}2}22v&C*u1eCv+C'u/D'.C$C'eFv+x*t-P##C'eCv+x*d*u$u)u$C(ew({2v.}'y0x+v,w-s$u1C)u/E(eCv+C*u1E'x*C#n'cdz#HP##=C(e}2}2}2}22v&C*u1eCv+C'u/D'.C$C'eFv+x*t-P##C'eCv+x*d*u$u)u$C(ew({2v.}'y0x+v,w-s$u1C)u/E(eCv+C*u1E'x*C#n'cdz#HP##=C(e}2}2}2}22v&C*u1eCv+C'u/D'.C$C'eFv+x*t-P##C'eCv+x*d*u$u)u$C(ew({2v.}'y0x+v,w-s$u1C)u/E(eCv+C*u1E'x*C#n'cdz#HP##=C(e}2}2}2}22v&C*u1eCv+C'u/D'.C$C'eFv+x*t-P##C'eCv+x*d*u$u)u$C(ew({2v.}'y0x+v,w-s$u1C)u/E)eCv+C*u1E'x*C#n'cdz#HP##=C)e}2}2}2}22v&C*u1eCv+C'u/D'.C$C'eFv+x*t-P##C'eCv+x*d*u$u)u$D#/&.C%d+r'cd#C*x*t.d#C*ev#v#v#Cs'>E#C'eCv+C*u1E(x*l'cdz#HP##=C'e}2}2}2}22v&C*u1eCv+C(u/D(.C$C(eFv+x*t-P##C(eCv+x*d*u$u)d$u$C'ew({2v.}'y0x+v,w-s$u1C)u/E(eCv+C*u1E'x*C#n'cdz#HP##=C(e}2}2}2}22v&C*u1eCv+C'u/D'.C$C'eFv+x*t-P##C'eCv+x*d*u$u)u$C(ew({2v.}'y0x+v,w-s$u1C)u/E(eCv+C*u1E'x*C#n'cdz#HP##=C(e}2}2}2}22v&C*u1eCv+C'u/D'.C$C'eFv+x*t-P##C'eCv+x*d*u$u)u$h0%C(ew({2v.}'y0x+v,w-s$u1C)u/D'C%d&t.D%.C%h'cd$D#/&.d#C*x*t.d#C*ev#v#v#Cs'>D&d$D#&cC'eCv+C*u1E(x*C&n'cdz#HP##=C'e}2}2}2}22v&C*u1eCv+C(u/D(.C$C(eFv+x*t-P##C(eCv+x*d*u$u)C#u$D#C'ew({2v.}'y0x+v,w-s$u1C)u/D'C%d$t.E%0#./%.C#C#L&Ce$u/Z&CC#L&#D*C#K%WD$%c%cC#P#NE#1+&$$$$$$#$.d#C*x*t.d#C*ev#v#v#Cs'>E#C'eCv+C*u1E(x*l'cdz#HP##=C'e}2}2}2}22v&C*u1eCv+C(u/D(.C$C(eFv+x*t-E%C%P##E%d$C(eCv+x*d*u$u'u%E&]##C'ew({2v.}'y0x+v,w-s$u1C)u/E(eCv+C*u1E'x*C#n'cdz#HP##=C(e}2}2}2}22v&C*u1eCv+C'u/D'.C$C'eFv+x*t-E0C0P##E0d$C'eCv+x*d*u$u'u%E1]##C(ew({2v.}'y0x+v,w-s$u1C)u/E(eCv+C*u1E'x*C#n'cdz#HP##=C(e}2}2}2}22v&C*u1eCv+C'u/D'.C$C'eFv+x*t-E3C3P##E3d$C'eCv+x*d*u$u'u%E7]##C(ew({2v.}'y0x+v,w-s$u1C)u/E(eCv+C*u1E'x*C#n'cdz#HP##=C(e}2}2}2}22v&C*u1eCv+C'u/D'.C$C'eFv+x*t-E4C4P##E4d$C'eCv+x*d*u$u'u%E8]##C(ew({2v.}'y0x+v,w-s$u1C)u/E(eCv+C*u1E'x*C#n'cdz#HP##=C(e}2}2}2}22v&C*u1eCv+C'u/D'.C$C'eFv+x*t-E5C5P##E5d$C'eCv+x*d*u$u'u%E9]##C(ew({2v.}'y0x+v,w-s$u1C)u/E(eCv+C*u1E'x*C#n'cdz#HP##=C(e}2}2}2}22v&C*u1eCv+C'u/D'.C$C'eFv+x*t-E6C6P##E6d$C'eCv+x*d*u$u'u%E:]##C(ew({2v.}'y0x+v,w-s$u1C)u/E)eCv+C*u1E'x*C#n'cdz#HP##=C)e}2}2}2}22v&C*u1eCv+C'u/D'.C$C'eFv+x*t-E#C#P##E#d$C'eCv+x*d*u$u'u%E$]##C$C#t.C:C6t.C9C5t.C8C4t.C7C3t.C&C%t.C1C0t.u%u%u%u%u%u%D#/%.C#D%d#C*x*t.d#C*ev#v#v#Cs'>D&d#D#&cC'eCv+C*u1E(x*C&n'cdz#HP##=C'e}2}2}2}22v&C*u1eCv+C(u/D(.C$C(eFv+x*t-E0C0P##E0d$C(eCv+x*d*u$u'u%E1]##C1C0t.C#u%D#C'ew({2v.}'y0x+v,w-s$u1C)u/D'C%d$t.E%0#./$.d#D#.C#d#j(du2.C2d3t-G#.w(%$'u2F#dSt.E(G#C%d%u)D)C%d&u$E*d%r'cC$K#'D+C$K##D$.C(C)Y%KC(C+Y%GC(C$Y%CC(C*Y%O%u2%c%cC%dv&v#v#Cn0#C#P#Ldz$Ht-P##d$C*u'u$h0#C#P#Md%u'dx#Rt-K%#E%P#I0#C(d3t-C$C)C#L&+C%K%'4&#d|#Ud#Y%#/$.C(C(}0#&C}0.&#d|#UC#C(C&C(d3t-3HE$Y%#du2C$0$=.C#C(d3t-d$C(dCt-%u2C''cC#C#L&Ce$u/Z&CC#K%S/$.C#K%Sd't-.K%#4$#C(P#C.C(dSt-G#.f$&u2%cC%h0#&cC#P##E'C$P##E(i'cC$d$t-D$C#d$t-D#C%d$t.E%0$/%..C'C(t.D&.C&.u1%$u2$u1C#y0E&eWv+x*d}22u$E%d}22j'u/C%h'cC$C#g########t$'u2d#(C#g######}#fx%C$37D#C$K%#dct-.Y%#C#2.C$C%d}1*t.Y%#C&e}2}2}2}2}2}2}2v*v#u2v&ev#v#v#v#v#v#v#}#bv'y2(C#..u0$&u2%c%cC#E$d&u$h0#C$P##h'cd#2.&cC$d$t-E$d&u$h0$C$P##0#./$.&cC$E%d't-D$dv#v%v'+C%K%#E&t.C&u%dv#v$v%v'u+u$dv#v$v%v'u+i0#.&cC%E$d$t-D%C$P##0#..C$C#t..V#C#g######}#bx(g######}#bC#y0e}2}2}2}2}2}2}2}2}2#v&ev#v#v#v#v#v#v#}+}2#s+>.Y$$u2F#d3t.E&G#C#'cC#d#]#+C#e#Z&#C&C%Y%/C#C$C%3;.C&d3t-G#.z0%$(u2F#d3t.E'G#&c%c%c%cC$P##E&dHj'cC&h0$C#C$d$3</&.C$d$t-D&%c%c%c%c%cC$P#$E(d}&#t.1&#'$&.C#C%K%#E$C$383</$.C#C%X%#3=.C%d't-D%C&D$/'.C(d|/#i0%.C%K%#C'C%K%'E)Y%/C%d+t-D%C)t-D*C)D&&c%cC&C*l'cC&C)t.dKk0$C#dx-Cd&3<.C$d&t-D$/'.C'd/t-C*3>E(dCqC(d}2#t.dCnu$'cC#C&C'K%/E(C&t.3<C(D&/$(C#d{2Ad$3<C'K%/D&/$.#.#.C'd3t-G#2.C#C%d*t-du+u$E%L&#3=C$d&t-D$C%d+t-D%.C$d$t-D$/#.#.s&$&u2C#d+t-E'38D#&c%cC%C&n'cC#d$t-E(d}+$l0$.C#C't-d#]##2.C#C't-C$C&t-P##]##C&d$t-D&C(D#/#.#.M$%u2F#dCt.E%G#C#C$C%d7t-E#3?E&C#C&t.3<C%dCt-G#.{($$(u2C#C#K%#E'd$t-E(Y%#C'O##E%d}2$u$D&du2D'C%d#q'cC&2.%cC%du'n0#C%dy2u2nC%ds2nt-C%dt2nt-E%hC$C(t.C%ku%0#dbC%u)C&u$D$d#D&&cC%C&j'cC&C(t-P##E)dz#$u$dv#$j0%C)dbu$C$d)u'u%D$C&d$t-D&/$..C$dv#u#u$dv#y#&iC$d}2}2z&#mu%0#C$C%d%u'dv#It-K%#k0#C#C%C(t-Y%#C$D'.C'.U%$u1$u2&cC$d$t.E$C#e-v#E%e})$u1C#u/x*dSu%]##C#e,s)C%D#0#.C$.G$$u2F#d3t.E%G#C%C$Y%/d|+UC#C$3;C%d3t-G#.v.%%(u2(u1F#dw#3t.E(G#C#P#Md%u'dx#Rt-K%#K%+D&C#P#ND'C#L&#D+C(C$}0#&#}0.&#C(C+C'C(d3t-C&4(#e#e&C#P#Kd%iE*>D+d#D$d#D&&cC$C#P#Nrh'cd#D'C#X%cC(d3t-C$d&u't-L&#E,C+v+E-C#X%gE.v+E/C#K%_E)x0u0s)'cC#K%[C/x*C)t.d%u't-K%#C-eu2C.v)eu2v(v&x*t-D'.C%C&d&u't-E)C'Y%#C)du2d$C,x*d*u$u'C*>]#'C$d$t-D$C&C'd#jt-D&/$..C(dw#3t-G#C&.y,$$+u2F#dv#3t.E*G#C#C#K%kC#P#Kd%iE-C%d#ju$t-Y%k&cC%C'j'cd#D+C#C$C'd'u't-C*3AD.d#D)&cC)C.i'cC&C't-C+d$u$]##C'd$t-D'/&(C*C)d&u't-E,K%#E(C(P##E(C(d}2$jt-C,P#'E,C(u%C->]##C+C(C,u$hu%D+C)d$t-D)/$.#.#..C*dv#3t-G#.w/$$)u2F#dv#3t.E+G#&cC%C'j'cd#D(d$D)C#C$C'd'u't-C+3AD,&c%c%cC(C,i'cC)D*/$.d#D*C(d&u$C)u%0$.C&C't-C*d$u$]##C'd$t-D'/&.C)C+C(d&u't-E*P#'C*K%#P##u$d#ju$D)C(d$t-D(/#.#..C+dv#3t-G#.z-&&(u2%u1$u/F#d}##t.E&G#C#P#Md%u'dx#Rt-K%#D'C#P#KE)d&p'cC)d%u'd{#Ht-K%#D(.%u2%cC'P#HE*C)d&ij'cC'K%#D#C&C(Y%t'C&C#Y%t#C%d|#7C&d|##t-3:/$.%cC#L&+E+s#0#C'P#G0#C'K%#D#C&C+Z&s+C&C#Y%s#C%dx,/C&d{##t-3:/$.C'L&3E,C#L&#E+e$u0s+'cC'K%#D#C&dct.C+Z&#C&C#Y%[C&C,Z&SC%dy,.C&dSt-3:/$.C+C'K%CE)x0v%s#h'cC'K%#D#C&C+Z&KC&C#Y%GC&C)Y%CC%d}#.C&dCt-3:/$.d#C#P#NE'C'd+jC*u$>h'cC&C'Y%+C&C(Y%'C&dy%Bdy'BC*>Y%#C%d{/1C&3:/$.C#L&3E+ev#v#v#v#v#v#v#3s-'cC&C+Z&3C%dy'0C&d3t-3:/$.C#N&;E-g########t)'cd#C-g######}#bt&0%=.C%dv%Cd#3:.C$.C&d}##t-G#.q$%u2F#d3t.E&G#C%C#C#e*u/e&v+C$d}2$u$d%i>E#s''cC&C%Z&+C&C#Z&#d|+Ud|20C&3:d,D'.C&d3t-G#C'.w0'%*u2%u1F#dSt.E(G#%c%c%cC$K#/E&du1u$d%i'cd#D&%c%cC#1'$((#(.C%d{-,d#3:/%.C%dz2@d#3:/$.C$K%+E'dv$v#v#+r'cC(C'Y%#C%dx)5C(3:d%D&/&.C&h'cd#D&%c%cC#d%t.1%#$(.C$K%#D)C'%u2C'h'cd#/$.d$D*d$C)P##E&dPi0#=d#D*C&dNi.E#C#C'l>D+C#D&%c&cC&C+j'cC&C)t-P##dSt.E,d,nC-ew,y&|)z/w,y&|)z/<s)u%0%C-e-u1E-C,x0E.eu2v(s)0%C&d$t-D&C-C.u/D-/$..C-ev#v#v#v#v#v#v#v#v#u2s)C*u$C#C'ru%0#e#C-u0C-C*>D-%cC)P##dPi'cC$ev#v#v#v#CZ&+/$.C$ev#v#v#v#SZ&+.C$C-Z&#/'.C(C)Y%7C(C'Y%3C%d{&EC(d3t-3:d%D&/'.C$K%#D$d#D#&c%cC'C#E&i'cC'D&/$.C&d$t-D#C$C&t-P##3Gdu2j0$..C'd$u$hC&C'ru$0%C(C$Y%GC(C'Y%CC%dw(EC(dCt-3:d%D&/&.C#d%j0$C%dy$,d#3:.d$D&/$.d#D&.C(dSt-G#C&.R$$u2C#dSt.E$d}2$u$d,n'u2du2C#dCu%E#d{*#t.C#d|$#t.d)r>(C$..y%%%&u2$u1F#d|##t.E'G#%cC#P#LC$d|+U3FE)0#C$K%/E(h'cC'd3t-C#C$K%#C$K%+C%3IC&C'}0#&3}0.&#/$.C#P#Md%u'dx#Rt-K%#D%C(du1u$d%j'cC'd3t-C$K%#C$K%+C#L&+C%K%'4&#C&C'}0#&3}0.&#/$.C#P#Ld$i'ce#C$L&#E*u0C*C(d%iC*e#s&u$E%>C'd{'#t-E(3?D$C%'cC$d$t.E$dP]##.C'C#C$C(C$t.C'd3t-3IC&C'}0#&#}0.&#/$.C'C$L&#Z&cC'd3t-C'dct.d+C#L&+C%K%'4&#C&C'}0#&3}0.&#.C'd|##t-G#C).y#%$(u2F#d3t.E)G#C$P#Md%u'dx#Rt-K%#D,%cC&h'cd#D&/$.%cC$P#Ld&i'cC&d$u)D&&cC&C(i0%C%C(d$u't-E*P##3GD+C'C(t-C*P#$3GC+d'u't-]##C(d$t-D(/#.#.C,P#Id$j0$C)C%Y%/C%C&t-D*d#D&&cC%C*r0$C)d/t-C*3>E(dv#v#'q'cC&C't-E%C(dv#v#}/Bt-d-u)E+]##C%C+dv#{##t.d+u)]#$C(d}2*u$dv#y+&u%D(C&d%t-D&.C&C't-du0C(C(du2i>^##C&d%t-D&C)K%/D%/#.#.C'D%.C#C%C&C$L&+C,K%'4&#C)d3t-G#.b%$u2$u/F#d3t.E$G#g######}#}2D%C#g########t''cC$C#3KC$N&#D%.C$d3t-G#C%.v$&%&u2*u/F#dct-E%G#C$C%d_t-37D$C%K%_D&C%dKt-C$C$x#C$C$gt)t)t)t)t)t)|)bt&E'>E$g######}#y2x#g########C$g######}#bx#E(g######}#bC(C$x$E)x$C$C(C)x$x$x#E$x#E)C$C(C)x$x#3LC%d;t-C%N&KE$C%N&SE(C$C(3MC#C&C't.y*g########g|2\\}-}1eQ|)bgbv#\\^w1y/u-_3MC#N&+D(C#N&#D$d#D&C%N&CD*C%N&;D+&cC&d9i'cC#C(\\&+C#C$\\&#C%dct.G#(C%d+t-C%N&KE,C%N&SE-C&y+g######|#bx#g########3LC%N&3C%N&+D)C%dKt-C,C-C+C*3MC(C)C)C$x#E(C$x$E)x$C$C(C)x$x$x#x#x#E$C(C$x#E$C(x$x$D(C&d$t-D&/$...u'%$u2%u/F#d3t.E(G#C(C$C&x&E*w-g########C&C'3MC#C*C(N&#E)C$x#E'C(N&+C)C'C$x$E)x$C$C'C)x$x$x#C%x#x#x#C&x&E$x#E%\\&#C#C$C%C*x$x$\\&+C(d3t-G#.u-$$u/C#C$C&x%E(C&C%x%C$C'x%C$C$g###%##x#dx%E%C%C$x$x$E$x$E'C&C&g###%##x#dx%E%C%C&x$x$E%x$E&x%C'C%x%C$C%x%C(x$C$C&x%x#x#x#x#x#E$x#E%\\&#C#C$C%C(x$x$\\&+.|+%&&u2'u/$u.F#dSt.E$G#C$dCt-g######|#bC#g|2\\}-}1eQ|)bx&x$}/%E&y*g########g|2\\}-}1eQ|)bgbv#\\^w1y/u-_3MC$N&KC$N&CE'C'C#x#E'C#x$E(x$C#C'C(x$x$x#g########x#x#E#C'C'C#x#E(x$x#D)d9D%}0/######}#b########D+g######}#bD#&u/C%'u/C$C+}0D#C+}0D$C(C)3MC$d3t-C$N&#C$N&+C%y+g########3LC$N&3E#g######}#bx#E'C$N&;C#C'g######}#y2x#E#x$C#C'x$g######}#bx#x#x#E*x#E#}07C*C'C#x$x#}0E$D+C%d$t.D%/$(&cC&d#oh'cC&d$t.D&C#g######|#bx%D#/$..C$dSt-G#C#...>$$u2C#d&p'u2C#d%u'd{#Ht-K%#(d#..>$$u2C#d&p'u2C#d%u'd|#Ht-K%#(d#..v$%$*u2F#dSt.E(G#%cC%h0#d$D'%c&cC'd}2$u$E)C#4%#'c%cC)C#4%#E+P##E*hC*C%E)P##E,ju%0#&cC)P#$D,C+P#$E*h0$C)d$t-D)C+d$t-D+C*C,i0#..C*C,i0%C'd$t-D'/$..C(C$Y%Cd|+Udx-FC(dCt-3:d$D'&cC'C#4%#'cC(C'C#4%#Y%3dy2FC(d3t-3@C'd$t-D'/$(C%38D#C(C%Y%'C(C#Y%#dv1FC(3@d%D-/&.#.#.C&C']##.C(dSt-G#C-.G#%u2C#'cd#C#K%#d{##i0$=.d|+Udy$Ad#3:d$..x$)&&u2%u1%u/F#d|##t.E%G#d$D&%cC#3R0#C#L&cD(C$e#Z&3C$C(Z&+C$e#Z&#C$}0/################}0.&;C$d#Y$MC$dv$%^$KC$d#^$Qd)dz.=C#K%'C$dKt-3QE&0#d*d|(<C#K%+C$dLt-3QE&0#C$dMt-E&d%d$C$P#Kd&i>]##d+d|0<C#K%/C&3QE&0#%c%c%c%cC#L&SE(s#'cC#L&[s#0$.%cC#L&Cs#'cC#K%3h0$.d|+Udw(@d#3:d$D&/(.%cC#L&[E)s#E#h'cC(s#0$C)ev#%s'0&C%C)Z&Cd|+Ud{&/C%dCt-3:d%D&/).C(s#0#C$P#Kd&i0%.d|+Udz%8d#3:d$D&/'.C%d$]#Rd,dy%;C#K%3C%dRt-3QE&0&C$C#L&CE(Z&3C$C#N&KE*\\&;C(s#'cdx*?D#d$D&/&.d%D&dv%CD#C*g########t'hC*g######}#bt&hu%0%C%P#RD#C*g]v/S|%v1u,hat&hC$P#KE'd&ju%h'cd{-CD#/&.C#d$iC'd&ju%h'cdz+:D#/&.C%dSt-E'C$dS}/-##C%ev#%Z&SC%d+]#s.C'd%d|+U3DE&0&C'C$L&3y-C$N&;d-d.d/C#d$i>C$P#Kd&i>4.#C$P#Md%u'dx#Rt-K%#E#L&;E(s#'cC#L&3D(.%cC%N&SE*C(y-t'0#C%N&[E+g#####|#t2ct'0#C#X%CD(C$C+}/&]#NC$C(C*}/*u/e$u0E)C)C(v%u0Z&#/%.C$L&3D)C%C#K%#Y%3C%C(Z&+C%C)Z&#d|+Ud{/;C%3:d,D&/&.C$C(Z&#C$d+C)x*C#>]#N.C$d%d|+U3DD&/$.d|+UC#d#3:.C%d|##t-G#C&.D$$u2C#d$t.d-p'u2C#d%u'dx#Rt-K%#K%#(d#..>$$u2C#d%p'u2C#d%u'd}#Ht-K%#(d#..}.$&(u/&u1$u2ev#v#v#v#v#CD+&cC+C,u0e%s'h'cg######}#bD&%cC$C+C,u/e$v+E-y-x&E'g#####|#v(ct'0#d$D.g########D&g######}#bD)C'w-3ND(&cC'C.y+E*t)C(gx#z%|.}1nky'\\t'u%h0$C&g######}#bC)g######|2bx%E)x$E&C&x%E&C&x%E&C&C(C'C*x&x%E(x%x%x#D&C.d$t-D./#.#.C,C-C%C&t)E.>D,C-C+C.>D+/$..C#ev#v#v#v#v#v#v#w#z##Z&+C#C+e+v)y-\\&#.{($%'u2'u/F#dCt.E&G#C&d3t-C%3KC&C&N&3C&N&;g|2\\}-}1eQ|)bgbv#\\^w1y/u-_3Ld$C&N&#w-w.39}/%E(d%t.C(d%o>D'C(d$t-D(g######}#u2D*&cC'C(m'cC#C*\\&#C#C+\\&+C&dCt-G#(d#C't.y*C$x%g######}#bC%3JC'y*E-x&3Nx$3Jx&w.E,C*C*C,t'C,g######}#bt)u$E)>D*C-C+C)>D+C'd$t-D'/$..._#C#C%3JC$x%gv1z(v%}2y0y2{1y2x&w.E%\\&#C#C%C$x&g|2\\}-}1eQ|)bx%g######|#bx#w/39\\&+.V$$u1%cC#P#s#d$j0#C#K%o0#C#X%v+)2.eu2D$C#P#t-'u1eu2(C#L&s+..6#C#C%3[d+d#C$d$u$>u%.Q$$u2%cC#d$u$h0#C$P#Kd%i0#d#C$K%#d*t-d&u)t.d*u$D%.C%.O$$u2F#d3t.E%G#C%C#Z&+C%C$Z&#d|+Ud}$4C%3:C%d3t-G#.H$$u2F#d3t.E$G#C$C#Z&#d|+Udv&-C$3:C$d3t-G#.[%$u2$u1%cC#P#s#d$j0#C#K%o0#C#dct.L&#E&C#X%v+)C&C$u0u/3\\d'D%.C%.g$$u1C#C$Z&SC#C#d{))t-Y%[C#ev#v#'C#L&#E%C%e*u/e&v+C#P#Kd%i>C$u0E$C$ev#v#'s->a%_.C$$u2d#d$d%C$C&lE'>C#C%C$C&C'>36>.s1$%u2F#d3t.E'G#C&d}2$u$D(C%d}2$u$E%D&&cC&C(n'cC'd3t-G#(C'C&C$4%#Y%'C'dx08C#C%C&j>Y%#d{(6C'3@C&d$t-D&/$...Z$%u2F#d3t.E'G#C#h'cC'C%Z&+C'C$Y%#C&dx.>C'3:d)D(.C'd3t-G#C(.S$%u2F#d3t.E&G#C#h'cC&C$Y%#C%dv0;C&3:d(D'.C&d3t-G#C'.J#C$C#Z&#C$P#Md%u'dx#Rt-K%#L&3C#s-d{/4C#C%3b.<#C$C#]#NC#dv#%ldz/5C#x0C%3b.u/%$u1%u2&cC$C&n'cC#C&t-E'C'L##E%e[v)C%ev#}1&v&eKv)v'C%ev#v#}/*v&e;v)C%ev#v#v#}+2v&e+v)v'v'C%e+v+ev#v#v#}+2v&C%e;v+ev#v#}/*v&v'C%eKv+ev#}1&v&C%e[v+v'v'v'Z##C&d+t-D&/$...s,%%u2$u1C#P##d$p'u1C#K#%E$d;u'C$dv#}1&u$d+u'u%C$d+u)dv#}1&u$C$d;u)u%u%E%x0e&v)e)v'e#C$d#jC%d#qu$>e#C#P#$>(e#..w*$%%u2$u1d'D(%cC$d)l0#C#T##E*e%s'dx+,C*C'3bE(0#C#K#%E$d;u'E)du2u&dBu)dv$;C'3cE(0#C%d)d*C#P##d$i>]#MC%C#P#$]#NC&d)Y%#C)C$dv#}1&u$d+u'u%C$d+u)dv#}1&u$C$d;u)u%u%x0e)v)C%C'3dD(.C(.m#C$C#P#Md)i]##C$C#P#N]#$C$C#L&#e)v+x*E#d;u'C#dv#}1&u$d+u'u%C#d+u)dv#}1&u$C#d;u)u%u%Y#%d).v#(%*u2&u1F#d3t.E-G#C$K%'D+%c&c%c%c%c%c%cC+'cC&C'K%#E.p'cd#D%/+.C$K%#E/P##E*dSt.E)d}2$u$d,n'cdu2C*dCu%E)d{*#t.C)d|$#t.d)r>D).%cC#P#5E,d&u#h'cC#P#3d{/#j0$.C)du2j0&C*d,t.E)d:nd$C)u'dw2v#v#'u$hu%0%/&.C)du2i'ce#D0/'.C#C#L&+E0e$u/Z&+C0x*d$u$h'cC#C)]#4/(.C#P#4D+C'C.d$t-Y%#C%C.t-C+d'u'C)u%]##C$K%'D+C$K%#D//'.d#D%C$P#+d$j0)%cC#P#5d&u#h'cC#P#3d{/#j0$.C#L&#e$u0C(3k/(.C#P#+d$u$h0)C-C#L&#Z&#C(dx&4C-3:/'.C*d{/#i0#eu2D0/$.C#L&#e$u0C(3k/%.%cC#L&#E1C,x0s%C1e%s)u%0#C,dx$It-P##C*j0#C#C,d$t-]#5/$.d#D)C#L&+E2e$s$'cC#P#3dSiD).%cC#P#6E,d$u$C*d{2$u$d{+#ju%0#C)h'cC#P#3d{/#j0$.C#e#Z&+C#d$]#6/$.C*d{/#jC2e#s%u%C,d$u$u%hC*d,t.E)d:pd#d$C)u'dw2v#v#'u$>u%0#C0C1u/C(3k/$.C#C*]#3C$C+d$t.E+Y%'C$C/d$t-Y%#C#C#L&#e$u/Z&#/$..d(D%.C-d3t-G#C%.G$$u2F#d3t.E%G#C%C#Z&#C$dx'2C%3:C%d3t-G#.0#C#C$dx'Id+3`.v%&'&u2$u1$u.$u/F#d3t.E)G#d'D(%cC$dz##l0#C#R#+E$d$idz,9C$C'3nE(0#C#L#[C#d[3os$d|.9C'3cE(0#C#L#SD+C#}0##3D,C#R#.D(C#P#0D*C#P#-D$C#N#KD-C%C#L#CZ&3C%C-\\&;C%C$]#KC%C*]#LC%C(^$MC%C,}0.&#C%ev#v#v#v#v#v#v#v#z##C+C+eu2s$>Z&CC#R#1D#C$d$t.d}2$u$d&ldz.=C$C'3nE(0#d#D(C%P#ME$d$t.d-p'u2C$d%u'dx#Rt-K%#K%#d#j(d#.d|0<C$C'3nE(0#C%P#LE$d'ld{/<C$C'3nE(0#C#hd|.4C#C'3nE(0#C+ev#v#v#v#v#v#v#3u0e}1}2}2}2}2}2}2t2s+'cC)C+Z&#C'd}//C)3:d(D(/$.C&dz##Y%#d#D(.C)d3t-G#C(.Z$%u2F#d3t.E'G#C#h'cC'C%Y%'C'C$Y%#C&d|&>C'3:d)D(.C'd3t-G#C(.L%$u2$u1F#dv#(t.E%G#C%3u1C%C#C$3u2C%3v#$C%dv#(t-G#.w&$$$u1C$d$^#+C$ev,w&v,y%{'z$v%v0-Z##C$C#P#K]#-C$C#P#M]#.C$C#P#N]#/C$C#P#L]#0C$C#L&#Z#3C$C#L&+Z#;C$C#L&3Z#CC$C#N&;\\#KC$eu2C#L&CE%C%ev#v#v#v#v#v#v#3s->Z#SC$C$d[3oZ#[dz##.t,$$u2C#K##E$d;u'C$dv#}1&u$d+u'u%C$d+u)dv#}1&u$C$d;u)u%u%x0e*u/e&v+e+u/e#C#K#'E#d;u'C#dv#}1&u$d+u'u%C#d+u)dv#}1&u$C#d;u)u%u%d$t.d}2$l>e#C$>.u,$$u2d'D(C$d+r'u2C%d']#MC%C#K##E$d;u'C$dv#}1&u$d+u'u%C$d+u)dv#}1&u$C$d;u)u%u%x0Z&#C&d+Y%#C#K#'E#d;u'C#dv#}1&u$d+u'u%C#d+u)dv#}1&u$C#d;u)u%u%C%C'3e(d'..a$$u2C$C#K%#E%d;u'C%dv#}1&u$d+u'u%C%d+u)dv#}1&u$C%d;u)u%u%Y##C$C#P#Nd;u'Y#'d+.0#C#C$dx/Id,3`.x,$%$u2$u1d'D(%cC$dz.#l0#C#V#,E)ez##s$dz%;C)C'3bE(0#C#T#WE)e%s$d|&9C)C'3bE(0#C%d(]#MC%C#P#F]#NC%C#X#.Z&3C%C#N#N\\&;C&dz.#Y%#C#L#6C%C'3dE(0#C#L#>C%L&#E)C)e*u/e&v+C%P#Kd%i>s$dv$;C'3cD(.C(.x0$%$u1$u/C$dz##]#,C$dy'IP##]#+C$dx/IL##Z##C$ev#v#v#v#3C#L&3E%C%ev#v#v#v#3s->a#.C$C#L&#Z#6C$C#L&#E%C%e*u/e&v+C#P#Kd%i>Z#>C$C#P#N]#FC$dv$'^#VC#N&;E&g########t''cC$C&\\#NC$C#N&;3Jgv*z(v%}2y0y2{1y2x&\\#^.dz.#.0#C#C$dy)Id'3`.{*%%'u2$u1F#d3t.E)G#d'D(%cC$dCl0#C#P#-D$C#P#,C#P#+D+C#V#'E,e$s$d|&9C,C'3bE(0#d+u'C+u%E(d$id{+9C(x0C'3bE(0#C$d$id}18C$x0e}2$v&C'3bE(0#C#P#)E(d&iE*hC#P#*E$d(t.d}2$u$d%nu$h'cC)dz&=C$d'u'd}#Ht-C*>Y%#C'd{#=C)3:d)D(/$.C%C$d*t-]#MC%C(]#KC(d$t.d}2$u$d%ldz.=C(x0C'3bE(0#C$d$t.d}2$u$d'ldv+;C$x0C'3bE(0#C%C#L#3Z&#C&dCY%#C#P#.hdz1;C'3cE(0#C#L#;C%L&#C%P#K3s)s$dv$;C'3cE(0#C#K#/C%C'3eD(.C)d3t-G#C(.J#C#d#C#x*d*t-d&u)t.d*u$x0C#e*u/e&v+u/C$d}2$u$d%i>.t)$$u2C$d$]#'C$dz0y'v,y%'Y##C$C#P#K]#)C#P#MD%C$d$]#-C$d$]#+C$C%d*t.]#*C$C#P#N]#/C$C#L&#Z#3C$C#L&#C#P#K3s)Z#;dC.x/$$%u2F#d3t.E&G#%u2%c%u2%cC$d+r'cC#K#'E%d;u'C%dv#}1&u$d+u'u%C%d+u)dv#}1&u$C%d;u)u%u%dv#%r0$/&.C$0#C#d#C&d+t-3s,/$.C#P##d8j0$C#C$C&d+t-3s,.D%d$C$C%p0$=d#C#C%t-E#d$t.O##d#k0$=C#P##d?id$u'/$.d#.C&d3t-G#.u(%&u1%u2C%e#Z&#d$C$C$d$p>E)x0D(e$D&&c%cC&C(s$'cC)D$/$.C%C#C&x*E$t-E*T##e}2#v&C&e*u1e*u0v)C'v'E'Z&#C&e(s$0#C&e$u/D&C*O##d#k0$..C$d$t-.v($%%u2$u1F#d3t.E(G#C&C#C$C(d+t-3s,E&d0t-E)Y%#%u2d'C$C)l0#=C#C&t-d}#Id036'cC'd}#=d#3:d)/$.C%dv%3^$MC%d&]#KC%C(L&+E*e%v)Z&#C*ey2v#v#v#u#v&s#dv$;C'3c.C(d3t-G#.t-$$u1C$d8]##C#L&#e%v+D%d$D#&u2C%s#'u2C#C$t-E$d}#IL##Z##C$d}(IL##Z#(C#d0t-(C#C$t-C%ev#$v'C%C%e}2#s)>_##C%e*v+D%C#d$t-D#/$...t,$&u2d$D%&cd#D&%c%cC%d}2$u$E'd*n0#C'd%u'dy#Lt-K%#E'K%#h0#C'K%+E&h0$C#K%#C#K%'C&4##C$l0$C%D&.C&d}2$u$2.C%d$t-D%/#.#.w((%)u2$u1F#dw#$t.E'G#%cC#d%3s/E)0#d$D&&cd#D)C&d}2$u$E(d*n0$C(d%u'dy#Lt-K%#E(K%#h0$C#K%'d+l0$%c%cC(K%/E)h0#C#K%#C)4-#E,s#0#C,C#L&+s$C%u%0$.C&d$t-D&/$..C&D).C#K%'D(C#K%#D%d#D#%u2%c%c%c%c%c%u2%c&cC#d'i0$C#d/t/dv#Jt-D&C#d$t-D#C%C(C&C&383`d%j0#.C&K%+/$.dz##C(C(dz##r>D*d#D&%u2d#C(d&l0#=d#C%P##d|2$j0#=d#C%P#$dy.$j0#=d&d#C%P#%dy2$i>.E#C*C#C*n>D(&cC#C(j'cC#C%t-P##E+d,l0&C&C+C&d}2$u$dCn>D&C#d$t-D#/$..d}09C&d}2$u$d_i0#=d|&3C&d{2$u$d{.#i0#=C'e#Z&v+$C'}0/################}0.&u+C'd#]#u'C'C*Y%u#C'C%Y%t/C'd#Y%?C'd}+#t-C'd|/#t-C'dCt-dz##C'd?t-d#3jD#d#dx1Cd#C'K%?>C#>.D&C)d}2$u$E#h0%C#C$j0$/'.d#C)d}2$u$E%hC$C%iu%0'=.C)d}2$u$E$d%u'dy#Lt-K%#E%K%'D&d#D#C'C$d$t.d)p'u2C%K%#(d#.Y%7C'C&Y%3d|+Udx17C'd3t-3:/$.C&h0$C'C&Y%#d|+Ud{.6C'3:.d&/$.d#.C'dw#$t-G#.D$$u2C#d$t.d)p'u2C#d%u'dy#Lt-K%#K%#(d#..p$%u1C#L&+D(C#L&#D'd#D#&cC#C%j'cC&C#d&u't-C'e}2}2}2}2}2}2}2}2}2#v&C$v%Z&#C'C(u/D'C#d$t-D#/$...o%%u2$u1C#L&#E)eCv+x*D(C)x*D'd#D#&cC#C%j'cC&C#d&u't-C'C(t-E'dBu(C'u&x0C$v%Z&#C#d$t-D#/$...x,($,u2F#dv#(t.E(G#C(dv#M}0#'#}0.'3C(d}#L}0#'#}0.'#C%x0E&e(v+ev#v#v#[v&C&eNv)ev#v#v#v#v#v#z#}2#v&C&e^v)v'C&e>v)ev#v#v#v#v#|#bv&C&e.v)ev#v#v#v#}#Bv&v'v'v'D&C%d,t-D.C(d|#%t-D-&cC*C.l'cC(dCt-E'd#dz##}/.#C%C*n'cC'C$C*t-dz##C%C*t.E'C'dz##r>}/-##.%cC%C*l0#C%C*t.E'dbn0#C(dCt-C't-dv#$]##.C.C*t.dz##p'cC(C&Z&s+.C-C(}0#'#}0.'#C-C(}0#'3}0.'3d#D,d#D+&cC+dz##ih'cC+d%u'E/C(dv#&t-t-%u2C+d2p'cC(dCt-C+d%u't-K%#E'd;u'C'dv#}1&u$d+u'u%C'd+u)dv#}1&u$C'd;u)u%u%/$.C(dv#&t-C+d%u't-E'd_t.K%#E)d<u*C)d1u*u&C)d&u)u&C'dct-K%#t-C'd?t.K%#t-C'd+t.K%#E'd2u*C'd0u*u&C'd-u)u&t-.E)Y%#C-C/t.E'C/dw#Mt-K%#C'K%?C)C'K%3E)C'K%7u$t-C'K%;C)du2u&u$t-C)d=u*C)d8u*u&C)d*u*u&t-t-t-E)C'K%/t-Y%/C'd't.C)C'K%+C'K%'E)C'K%#E'u%u$C'C)u$u%C'dAu*C'd6u*u&C'd-u*u&t-t-Y%#C+d$t-D+/$..&cC,d+ih'cC(C,d%u'E't-E+C+K%#C(d|##t-C't-K%#t-Y%#C,d$t-D,/$..C*dct.D*/$..C#C(X%#Z&#C#C(X%'Z&+C(dv#(t-G#.c%$u2$u1F#d3t.E'G#C#C#L&+E(C(C$v%s#x0u/Z&+C'C#}0#&#}0.&#C'C$C%C&3t&C'd3t-G#.s$$%u1C#L&+C$v%D(C#L&#C$v%D'd#D#&cC#C%j'cC&C#d&u't-C'Z&#C'C(u/E'C$e#C$C's+>u0D'C#d$t-D#/$...I$$u2C#C$C%dv/|(w1y-u,3t(E'x0Z&#C#C$C%C'3t(x0Z&+.v($$%u2C$C%u&D&d#D%&cC$C%t.d'lh'cC#C%t-K##dw({&z*{1(t/E'd;u)C'u&dw({&z*{1(t/C&dw({&z*{1(t/u&D&C%d't-D%/$..C$C%n'cC&C#C%C$3t0x*u&dw({&z*{1(t/D&.C&d0u)C&u&dw({&z*{1(t/E#d2u)C#u&.f$$u2F#d3t.E'G#C'C$C%C&3,C#C'L&#Z&#C#ew(}+x,}-w*y*{1w.w1u2C'L&+E&C&s#>Z&+C'd3t-G#.v+$$)u1C$eCv+D'C$e}2}2}2}22v&D(C#L&+D)C#L&#D$d#D#&cC#C%j'cC&C#d&u't-C$eCv+E*C(u1C$e}2}2}2}22v&E+C(u1eCv+u/E,eCv+C'C*u1u/C'C+u1C,e}2}2}2}22v&u/eCv+u/Z&#C$C)u/D$C#d$t-D#/$...J$$u2F#d3t.E'G#C'C$C%C&3-C#C'L&#3t,C'd3t-G#.8#C#C$Z&#C#C$3t-e$v'Z&+.c#C#e|.v*{)v(|+z+x$|'|$#u0E#eAv+C#v(ey,z.w&|*{$|0w$x/y2u2u1E#e>v+C#v(e|.x&z'w,y$y*w%|+w'u2u1E#eBv+C#v(.x)&$)u2%u2C$h'cdy$z2{,y%$/$.dy$z2{,y%$D'%cC%d3l'cC$D*/$.C$C%t-d2t.D,dx+v+v0x$%D'dz2v/x%v1)D)d}*w'x2x2u+D+&cC$K#/d}*w'x2x2u+t/C)t-d0u*dy$}&{0}$u,t/D)C$K#+d}*w'x2x2u+t/C(t-d0u*dy$}&{0}$u,t/D(C$K#'d}*w'x2x2u+t/C+t-d0u*dy$}&{0}$u,t/D+C$K##d}*w'x2x2u+t/C't-d0u*dy$}&{0}$u,t/D'C$d3t-E*D$C*C,l0#.C+d*u*C'd$u*t-C(d/u*t-C)d5u*t-D'.C%d2u$D)C%C't-.D$C*D(C)D'&cC'd&p'cC)d&u$D'C*C)d/u$t-D(&cC''cC'd$t.D'C(P##dy$z2{,y%$t/C$t-d.u*dy$}&{0}$u,t/D$C(d$t-D(/$..C#C$d2u)C$u&d}*w'x2x2u+t/E#d0u)C#u&dy0{/z-w(u/t/E#d3u)C#u&x03t-3t,(C'd't.D'C(K##dy0{/z-w(u/t/C$t-d4u*dx2{){&y1%t/D$C(d't-D(/$.../#C#C$C%3o3t,.L$$u1&cC$C%rh'cC#C%d$t.E%t-T##C&e+v)v'D&/$..C&.x($$$u2&cC$C&t.d'lh'cC%C#C&t-K##E%d{${-}+|'u/t/d4u)C%dv#v#x%y($t/u%dw&|.w/{/$t/u&d0u*d(t/dw/x,x1z0$t.D%C&d't-D&/$..C#C&C$3t0x*E#d{${-}+|'u/t/d4u)C#dv#v#x%y($t/u%dw&|.w/{/$t/C$u&C%u&E#d3u)C#u&d|.w'x2x2u+t/E#d0u)C#u&dy({/z-w(u/t/E#d3u)C#u&.{($%&u2$u1F#d3t.E(G#C&D*&cC%C't.d3lh'cC(C$C't-E)L##C)L#+3u#C(L&#C*v(e>v,C&u/e(u1ex,z1}&w)(u/E*C(L&+C&v(eBv,u/e(u1ey(y(x(z%&u/D&C'd3t-D'/$..C(C$C'C'd+u%E'C%C%C'n>E'3t0C$C'C%3t03u#C#C*C%x0E*C(L&#v(v(C(L&+C*v(C&v(E&u/E*C&u/3u$E&C*3u$u/E*Z&#C#C&C*u/Z&+C(d3t-G#.t'#C#C%ev#v#v#v#|#{2z,z(z1#u1C%e}2x)w)y-y%x+|.}-z/#u1eBv+v'e{(x*v,v-w$}%{1|$v*u2u1Z&+C#C$ev#v#v#v#x+y0z-{#v+u2u1C$e{(x*v,v-w$}%{1|$v*u2u1eDv+v'e}2x)w)y-y%x+|.}-z/#u1Z&#.S#C#eDv+C#v(ez0w,{)|-}1}-|.x+u2u1E#eDv+C#v(e{&{+w*{'|$y2x1|*gu1E#eDv+C#v(.E#C#C$C%d#3t1x0Z&#C#C$C%dv/|(w1y-u,3t1x0Z&+.u'$&u1C#L&#E'eCv+C$e+v+u1e;v+ev#}1}2}2}2Bv&D(C%x0D)C'x*D#e#D$&cC$C)s%'cC&C$x*E%d&u't-C%d%u'd{#Lt-K%#C#t/d>u)x0C(C$e(v)e|#}2}2}22v&u/v'Z&#C$e$u/D$/$...w&$$)u1C$eCv+D'C$e}2}2}2}22v&D(C#L&+D)C#L&#D$d#D#&cC#C%j'cC&C#d&u't-C$eCv+E*C(u1C$e}2}2}2}22v&E+C(u1eCv+u/E,eCv+C'C*u1u/C'C+u1C,e}2}2}2}22v&u/eCv+u/Z&#C#d$t-D#C)C$ew({2v.}'y0x+v,w-s$u1u/D$/$...s'#C$C'C(u/C$L&#C%C&C)L##C)L#+C*3u*u/v(Z&#C$C%C&u/C$L&+C'C(C)L#3C)L#;C*3u*u/v(Z&+C#C$}0#&#}0.&#.y,$%(u2$u1F#dct-E'G#C'dz#Tdz##}/-##C&dv#$t-D*C%d$t.E)d-u)D+&cC(C+ih'cC'C$C(d-u't-C&d33u+C'C*3u,C(d$t-D(/$..C'C$C)dv#u+u$t-C&C)d)u)d2u$3u+C'C$C%t-dct-C&d},#t-3u-C#C'C&C%x0E,3u.Z&#C#C'C&d}(#t-C,ez2{){&y1{%z*x.{,eu1eu2v(3u/Z&+C'dct.G#.7#C%C'u/C#v(C&C'u0C$v(3u0.P$$u2&cC&C'ih'cC#C$C'd)u't-C%C'd&u't-3u-C'd$t-D'/$...s/%&u2$u.&cC%d'ih'cC#C%d'u'E&t-E'C$C&t-}0###C'}0#'#E(dR}0z0$}0s$C(}0s$}0/y$u,Zw1####y$u,Zw1####}0{($}0.'#C%d$t-D%/$...|($%&u2'u.&cC'd&nh'cC#C'd'u'E&t-E(C(}0#'#C$C&t-}0###E)C)}00+,-./012#$%&'()*}0z1$C%C&t-}0###C)}0s$E)C%C&d3u%E&t-}0###C$C&t-}0###E*}0s$E+}00'()*/012789:?@ABE,C)C+}00#$%&+,-.3456;<=>E)}0{1$}0z1$}0.'#C#C&t-E&C&}0#'#C*C)}00+,-./012#$%&'()*}0z1$C,C)}0{2$}0z1$}0.'#C'd%t-D'/$...<#C#C$d.t-C%ev*w(x2x2w+y){1w.w1u2u13u/.t#$&u2&cC&d'ih'cC$C&d'u'E't-E(L##C#C't-E'L&#v(C(L#+C'L&+v(3u0C%u/D%C&d$t-D&/$..C%eHv+C%v(e},}&{0}$w,}%w,x.9u1E%eCv+C%v(.t#$&u1C$e}2}2}2}22v&E%C#eCv+E&u1E'eCv+C$eCv+E$C&u1u/C$C#e}2}2}2}22v&E#u1C'e}2}2}2}22v&u/C#C%u1E#eCv+u/E$eCv+u/C#e}2}2}2}22v&C$eCv)v'v(.y$$#C#'cC#d#C#t.dbu$t-E#}0/################}0.#v#'C#dv#SY%y#'C#e#Z&x#'C#}0/z(t*s)9R|.{'Jy$u,Zw1####}0.'SC#}0/t&x1y%z%u*z-|.v(u*z-|.v(####}0.'CC#}0/r|.{'J`x1y%z%},u,Zw1y$t*s)9}0.'3C#}0/`x1y%z%####v*z-|.v(y$u,Zw1}0.'#C#ew#v#v#v#v#3Z&w+'C#e#Z#w#'..w-%$'u2C$'cC#d#C#t.dbu$t-E#C#L&w#'C%x0u/Z&w#'%cC%dv#%C#K%v#'E&t.E(p'cC#C&t-dv#%t-C$C%}/-##C#K%v#'C%t-D%/$.C$C%t-D'C#K%y#'E%C#dct.C%>D)C&'cC#dv#%t-E%C&t-C$C(}/-##C#C#dv+'t-C#K%w+'C%d'C)C#K%w/'3v$$=C#d#Y%v#'C$C(t-D$.C'C$t.E%dv$%q'cC#dz#&t-C#C#dv+'t-C#K%w+'C$C$du2u&C't-d)u)C)C#K%w/'3v$$E$dct-dz##}/-##C'C$t.D%.C#dv#%t-C$C%}/-##.C#C%Y%v#'..y%%%(u2$u1F#dv#$t.E$G#C#d#C#t.dbu$t-E#K%y#'E&C#dct.C&>D&%u1C#L&w#'E)e}$$s-'cC$C#dz##}/-##C$%u2C#K%v#'E%dz##r'cC$C#K%v+'Y%cC$C$dct.C#K%w+'C#dv#%t-E'C%d$t.d)u)C&C#K%w/'3v$$=C'C#K%v#'t-dct-/$.C$dct.E(C#C%t-dz#&t-dz##C%t.E'}/-##C'C(t-C#dv#%t-C%}/-##C(.C&C#K%w/'t-d*t.3u-C$C&C#L&w#'3u./$.C#dv#%t-D%C)x*D'C#K%v'''cC%C'C#L&x#'dv#Sdz#$3v%$/$.C%C'e#C&C#K%w/'dct.3v%$.C$dv#$t-G#.w#$$&u2C(C$K%#E+d&u't-D,%cC'C%C+t.E*l'cC,D(/$.C(C)t-D)&cC#C&C,C*3u+C#C)3u,C&C*d)u't-D&C'C*t.D'C(D,C'C%E*r0#.d#D+C$d#Y%#.C''u2C#C&C(C'3u+C$C'C+t-Y%#C&C'd)u't-(C&..{&)%%u1%u2C$d3p'cC$d,r'cC#C$t-d+t.L##C&L#SC&L#Kv(C%u0v(E(C$x0C#L##C&L#CC&L#;v(C%u/v(E%e[v)C%ev#}1&v&eKv)v'C%ev#v#}/*v&e;v)C%ev#v#v#}+2v&e+v)v'v'C%e+v+ev#v#v#}+2v&C%e;v+ev#v#}/*v&v'C%eKv+ev#}1&v&C%e[v+v'v'v'u/u/C%C(3u0u/E%eHv+C%v(e},}&{0}$w,}%w,x.9u1E%eCv+C%v(2.C$d'r'cC$x0C&L#3C&L#+v(C%x*E&d;u'C&dv#}1&u$d+u'u%C&d+u)dv#}1&u$C&d;u)u%u%x0eCv)C%v(u0C#C$t-d't.X##C#X##eCv)v'v(E%eTv,C%e;v,v(C%v(ex(y1|&}'{$v/v*{,w2u2u1E%eFv+u/C%v(ex(y1|&}'{$v/v*{,w2u2u1E%e?v+C%v(2.C$'cC#C$t-d$t.P##C#P##d3u'C$d+u'u%C#C$d$u)t-P##d;u'u%u%x0C&K#'C&K##u&x0C%u/v(3v&$2.C&L#[C&L#cv(C%v(3v&$2.C$x0ev*w(x2x2w+y){1w.w1u2u1D(%cC$dv#$n'cd#D'&cC'd+i0%C#C'd'u'E*t-E+L##C+L#+C&C*t-E*L##C*L#+C%3u*C(u/D(C'd$t-D'/#.#.C#C$t-D*C$d$t.d(u)D'&cC#C'E$d'u'E+t-E'L##C'L#+C&C$d(u't-E'L##C'L#+C%3u*C(u/C*C+t.d3t.E+L##C+L#+C'L#3C'L#;C%3u*u/D(C$d$t.D'C$0#.C(eHv+C(v(e},}&{0}$w,}%w,x.9u1E%eCv+C%v(2.d+C$d'u)E'C'd+p>D*C(eHv+C(v(e},}&{0}$w,}%w,x.9u1E(eCv+C(v(D)C&d}0#t.D+C#C$t-E$d3t.L##C$d+t.L##C&L#u*C&L#u2C%3u*D(d+D'&cC'C*ih'cC#C'd'u'E$t-E&L##C&L#+C$C+t-E$L##C$L#+C%3u*C(u/D(C'd$t-D'/$..C(C)u/E%eHv+C%v(e},}&{0}$w,}%w,x.9u1E%eCv+C%v(.S#C#eDv+C#v(ez2{){&y1{%z*x.{,eu1E#e@v+C#v(e},}&{0}$w,})w,x.9u1E#eCv+C#v(.(#d}#U.+#d|#UK%#.:#C#C&]#s#C#C%Y%oC#C$Y%k.x,%$$u2%cC$3RE&0#C#d#dw#)}/.#C#eu2C%}/*C%g########t&>Z&s+C#C$L&kZ&t#C$P#;D&C#d$]#KC#C&]#t-C#dv+$t-3u1d0d{/3C$K%7C#d|+#t-3QE&0#d*d|(<C$K%+C#d|,#t-3QE&0#C$K%/D&%c%cC#P#t+d%i'cC&'cC$L&Se#s%0%.d|+Ud|'?d#3:d$D&/&.%cC&0#C$K%'0#C$L&Se#s%0#C$L&[e#s%0#C$L&cs#0%.d|+Udz.-d#3:d$D&/%.C$C#3SE&0$.C#ev#v#v#v#v#v#v#v#z##Z&Cd#D&C#d#]#L.d|#UC&Y%#du2d#C&>.|*'%(u2$u1F#dct-E'G#C%K%7D&C%P#;D*C#d#d{))}/.#C#C$dS}/-##C#d$]#s'C#C*]#s(%cd0d{/3C&C#d{'#t-3QE%0#%u2d#C#P#s'd%u'dy#Lt-K%#E&P#;E)C$P#KE(n0#=d#C&P#<C(l0#=C$P#ME%C&P#=rC&P#>C%ru$.D%C&T#?E+s#'u2d#(C$L&#C+v+e#s%.D(%cC)h0#C%du2u&C(u%d$u$h'cC$L&+s#0$.C'C&K%#Y%Sd|+Udw,FC'dSt-3:C%h'cdx&Ad)C&P#;C&P#<3adw(Ad+C&P#=C&P#>3ad#D#d#D%C$P#KE&d&p'cC&d%u'd{#Ht-K%#D%.C$P#ME$d$t.d-p'cC$d%u'dx#Rt-K%#K%#D#.C'C#Y%GC'C%Y%Cd}-6C'dCt-3@d*D%/%.C$L&+E+s#h'cC'C+Z&3d{/0C'd3t-3@d*D%/%.C&P#?D#C'C$L&#Z&+C'C#Y%#dw0.C'3@d*D%/$.d#D%d#D(C#C&K%7E)'u2C$C#d{)(t-C)4##(d#.Y%s#C#e#3_C#K%[C#K%s#E(t.C#d{)(t-C(}/-##C#C#X%s#C$L&#E+C+e*u/e&v+C$P#Kd%i>u/d+d#C&P#B>C&P#AC$3[u%x0u/C*x0e$v&v)Z&cC#d{)#t-3u1.d|#UC%Y%#C'dct.G#du2d#C%>.y20%0u2&u1F#d{#%t.E(G#C#dv+$t-D*C#d}##t-D.C#dz+#t-D/C#dw#)t-D&C#dv+)t-D)C(d{##t-D0C#E$dct.D-%c%c%cC(%u2%c%c&cC$C$K%v+)C$K%v/)E#t.E%Y%v+)C&C#C&t-C%}/-##C$d#Y%v/)%cC$P#t-h'cC$K%oE#dv#v#'C%t.E'C#C'l>E#h0$C%C&t-C$K%kC#}/-##C$C$K%v+)C#t-Y%v+)C$C$K%kC#t-Y%kC$C$K%oC#t.Y%o/$.C.C/C&dv#v#'C)d|+U3jE%0).%c%u2%c%cC-L&#E1s#'cC$P#s#h'cC)K%#D#/%.C$K%v+)D#C$K%o0$/%.C$P#t+d%u'dy#Lt-K%#D#C$L&#E2C2e*u/e&v+C$P#Kd%i>E2C$L&SC$X%_u/E3s%'cC)K%#E%du+u$C2C3u0E1x*C1C%x0s)>E''cC#P#Bd$i'cC*C&C'3u2.C#P#@d$i'cC&C'3f.C$P#KD%%u2C%C'x0C1s%0#=d%C%d%i0#=C%C$L&#e*v&E2s#0#=C$du2C2x*u'du2u&E%C&C't-d$t.E#P##l]#t.C#C#P##C%u$]##C$P#K.D#C$C'Y%v/)C$C'Y%_C$C&Y%[d%D&C$C$L&#E2C2e*u/e&v+C#d}2$u$d%i>C1u0Z&Sd#D%//.C$C1C#P#AC#P#BC$3Zx0u/3^E%0-/'.%c%c%cC$K%v+)E'C#P#AE+C#P#BC$3ZE%n'cC#P#Ch'cC13]/'.C)C%Y%#/$.C%C'n0$.C$P#s#d$j0#C$K%o0#C*C&C+C$3[E'3u2C#P#Bd$i'cC&C't-L##C*3v#$s$d}'9d|+U3cE%0/.d#D%&cC%C'i'cd&D&d#D%C$P#t.h01C#P#D01d|+Udx+3d#3:/&(C$C$P#t.C%C&t-P##d#ju%]#t.C%d$t-D%/$.#.#.C$C%x03^E%0-/'.du2D&d(D%/-.C#d}2#n0#C#dz##l0%d$/$.d#.D+C(C#Y%_C(C&Y%[C(C$3YE1Z&cC$P#t+E'D%%c%c%c%c%c%cC'h'cC(d[t-d$3s/E%h0$.%cC%d%u'dy#Lt-K%#K%+E,h'cC$C%]#t+/$.C&C#C,4##E,h0%C$C%]#t+C,d%j0(.C(d#Y%z/%C%d%u'dy#Lt-K%#E'K%3E%'cC&C#C$C(dz/%t-d|+UC%4)#E%0'.C$d(C(dz+#t-3Dh0%C(C0Y%Sd|+Udw(8C(dSt-3:d(D%/&.C(d[t-d#C1eu2s$3s0E%0%/+.C(d[t-C'C1eu2s$3s0E%0$C'h0*d#C'd*n0+=C'd%u'dy#Lt-K%#K%#/+.C$C(K%z/%E%Y%v/)C-C'P#AC'P#BC$3Zx0C%x0u/C$L&#E1C1e*u/e&v+C$P#Kd%i>u/Z&#d#D%.C%1($***#*.C+0$C(C)K%#E#Y%7C(d{$>dw(+C#>Y%3d|+Udv,9C(d3t-3:d'D%/*.C$3YE1D2C$P#t-d$i'cC1C$L&s+E2C2e$v+u0E2C1C2s'>D2.C$dct.L&#E3C2s)'cC3C23\\d'D%/).%cC1eu2s$C1C3s+u%0#C$P#t+d%u'dy#Lt-K%#P#C0#C33]d(D%/).C$L&#C$P#KC$L&t#3EE%0)C$P#t,D%C$P#LE'h'cC$C%]#L/&.C%hC%C'iu%0%d#D#d#D&C%d&p'cC%d%u'd|#Ht-K%#D&.C(C'd&p'u2C'd%u'd|#Ht-K%#(d#.Y%GC(C&Y%Cd|+Ud{05C(dCt-3:d*D%/).C$K%o0#.d#D%d#D&/(.C*C&C$K%v/)3u2d$D&d#D%/'.dz&9.Y%#d|+Udy&DC(3:d&D%.C$P#t+E$h0#C$d%u'dy#Lt-K%#K%+C#d+lu%0#C(d[t-C$d#3s0E#h0#du2D&C#D%/$.du2D&.d|#UC%Y%#C(d{#%t-G#C&.z#%%)u2$u1C#K%_D$C#K%[D&C#L&SD*C#P#s'd%u'dy#Lt-K%#E(P#@d$i'cC&C$3f.C#C*C$x0u/3_C#K%_E)h'cC(P#AC#3[D%.C$C&t-d#C%}/.#C#K%s#D'C#d#Y%s#C'C$C%t-E$t-D%C&C't.D'%cC(P#Bd$j0#C#d{)#t-E(C'C%3u2C)0#C$C&t-C(3v#$Z##C%d+t-D%.C#C#P#s(E$d$i'u2C#d|)v)'t-D&d#D$&cC$C%ih'cC&C$d$u't-E(C$C't-E)P##d'u)dw#It-P##]##C(C)P##d2u$dw#It-P##]#$C$d$t-D$/$..C&C'C#P#s(E$d$u$>(C'.Y%kC#C%C$u'Y%o.x(&%&u2%u1F#dw#$t.E%G#%c%cC#P#KE&C$P#KE'j'cC&3OD#C%C'3OY%v+$C%C#Y%v'$C%dx&AY%v#$d|+Udv-7C%dv#$t-3:/$.C#P#ME&C$P#ME'j'cC&3TD#C%C'3TY%u+C%C#Y%u'C%dw-AY%u#d|+Udv-7C%d}##t-3:/$.C#L&#E(C$L&#E)s%'cC%C)Z&t#C%C(Z&s+C%dx#?Y%s#d|+Udy'1C%d{##t-3:/$.C#P#NE&C$P#NE'j'cC%dct.C'x0Z&#C%C&x0Z&[C%dv/@Y%Sd|+Udy'1C%dSt-3:/$.C#L&+E(C$L&+E)s%'cC%C)Z&CC%C(Z&;C%dx-AY%3d|+Udy'1C%d3t-3:/$.d#D&C#P#LE#h0$C$P#LE$hC#C$iu%0$C#3PD#C%C$3PY%+C%C#Y%'C%dv.AY%#d|+Udv-7C%3:.d*D&.C%dw#$t-G#d|#UC&Y%#du2d#C&>.E#d|#UC$L&#C$P#KC#L&k3EE#Y%#du2d#C#>.v,$%$u2&u1C#L&#E%C%e*u/e&v+C#P#Kd%i>D%&cC$C#K%crh'cC#K%[C$d%u't-K%#d#C#K%_C$t-x0C#X%gE&v)E'C&v+e$u/C&v)E&C%C%C&s)>C'u0x*}/.#C$d$t-D$/$..C#e#Z&CC#C#K%kd$t-Y%k.v($$%u1C#P#Lh'cC#C$P#L]#L.C$L&CD&C#L&CD'C#%u2%cC%h'cC#ev#v#v#v#v#v#v#v#z##C&C'u/E&C&ev#v#v#v#v#v#v#v#z##s->Z&C/$.C#C'C&C&C's)>Z&Cd$C%d$i0$=.C#P#Kd%i.C#K%kt-Y%k.|&'$$u2%cC'C#P#KE#d%iu%h'cC&h0$d#D#C$C%C&t-lC$C&t-C%nu$C&d3lu%h'cC&du#u$D#d#D'&cC$C't-E(C(}0###C%C't-}0###}0s#}0.##C'd3t-E'C#j0#.C#C&i0%.&cC#C$t-E'C'P##C#C%t-P##u%]##C#d$t-E#C&j0#./$.C#d%j'cC&h0$d#D#C$C%C&t-lC$C&t-C%nu$C&d3lu%h'cC&du#u$D#d#D'&cC$C't-E(C(}0###C%C't-}0###}0q}0.##C'd3t-E'C#j0#.C#C&i0%.&cC#C$t-E'C'P##C#C%t-P##u$]##C#d$t-E#C&j0#./$.%cC''cC&h0%d#D#C$C%C&t-lC$C&t-C%nu$C&d2pu%0$C&du#u$D#d#D'&cC$C't-E(C(}0###C%C't-}0###}0u*}0.##C'd3t-E'C#j0#.C#C&j0$/%.C&h0$d#D#C$C%C&t-lC$C&t-C%nu$C&d3lu%h'cC&du#u$D#d#D'&cC$C't-E(C%C't-}0###C(}0###}0u#}0.##C'd3t-E'C#j0#.C#C&i0%.&cC#C$t-E'd}2$C#C%t-P##C'P##t-E'C'd}2$r>]##C#d$t-E#C&j0#./$.&cC#C$t-E'C'P##E'C#C%t-P##E(C'C(l>]##C#d$t-E#C&j0#...s##C#d{##Y%#C#d't-d#dG}/.#C#e#Z&SC#e}.x+y+y0w'{/w1z%bZ&KC#}0/################}0.&[C#ev#v#v#v#z##Z&k.|'$%$u1$u2C#C$Y%s#C#d#Y%kC#C&Y%gC#d$Y%cC#C%Y%_C#d#Y%WC#dz+HY%SC#C#d{##t-Y%[e$C&x0v)C#L&#E'C'e*u/e&v+C#P#KE&d%i>s-'cC#C$Y%WC$d#jD(.C#P#LD%%c%c%c%cC&d$t.1&$&#&.dv#+D$/$.C#P#Md$j0$dv/+D$C'ev$v#v#v#3s'C(u$h0$.C#C$Y%SC%hC$dv/+ju%0#C#C%d%j'u2C%dv#Ut-P##(d/.Y%s'..@$$u1C#L&#E$C$e*u/e&v+C#P#Kd%i>y-.|/$%$u.%u2%u2d$C%h0#=%cC%d2n'cC%du#u$D(&cC$C't-}0###C#C't-}0###}0s$C&}0s#D&C'd3t-E'C(j0#.C&C&C&}00+,-./012########}0s#E&C&C&}00'()*############}0s#E&C&C&}00%&##############}0s#E&C&C&}00$###############}0s#}09#D'C%C(i0$.&cC$C(t-P##C#C(t-P##u&C'u%D'C(d$t-E(C%j0#..C'd}2$u$h..:#d|#UC#C$3SE#Y%#du2d#C#>.*#C#K%k.z+$''u2%u1$u/$u.C#P#KE(d&p'cC(d%u'd{#Ht-K%#D&.C#P#LE'd&p'cC'd%u'd|#Ht-K%#D%.C#N&;D+C#}0#&+D,C#T#ND*C#L&#D)d#D'C$C#P#ME#d$t.d-p'u2C#d%u'dx#Rt-K%#K%#(d#.Y%[C$C%Y%WC$C&Y%SC$C+\\&KC$C,}0.&3C$C*Z&+C$C)Z&#C$C)C)e*u/e&v+C(d%i>Z&C.z$%&&u2&u/&u1F#dSt.E&G#eu2C#L&CE,C,e}2}2}2}2}2}2}22s)E(>D-C(h'cC#L&3e#s%D'.C#L&#D.C&C$L&#E,Z&+C&C-Z&#C,y-C.y-E+x&D*g######}+u2D)C''cC-y-C#L&3y-x&D).C&C*\\&;C&C)\\&3C&C*g########t''u/C#P#ND(g######}#bC*x$3JC+w-C(y+x&x%(g########.\\&C%cC#P#Kd&j'cg######}#bD)C#P#NE#'cd#D$&cC*C)x%D)C$d$t-E$C#j0#..C&C)\\&K/$.C&C$N&+g######u#`x%C#L&#y-g######u#bx%x&\\&K.C%C&dS}/-##C&dSt-G#.}2*''u.'u2%u1$u/%c%c%c%cC#P#Kd%t.1%$#%.C&N&+D1C&L&#D/C%'c&c}0/################C/}0A#D'C$C+t-D,}0/$#######$#######D(d#D#&cC(C,C#d&u't-}0###E(}0/}2}2}2}2####}2}2}2}2####}0qE)}0@#u.}05C)}0@$u.}0A$E)}0{($C(dC}0z0$E(}0@#u.}05C(}0@$u.}0A$E*}0{($D(C'C)}0z1$C*}0z1$D'C#d%t-E#d'j0#.C1C(C(C'}00+,-./012#$%&'()*}0{($}0@#y,x#D1C'C'C'}00+,-./012#$%&'()*}0z1$}0@#D/C+dCt-E+C%l0#..C&C1\\&+C&C/Z&#/%.C&C%'u1d#D#%cC%d'r'cC%du/u$D#&cC'C$C+t-}0s/##}0/################}0GC'}00####$###%###&###}0/$###$###$###$###}0q}0x1$D'C+d't-E+C#j0#.C'C'C'}00+,-./012#$%&#$%&}0x1$E'C'C'}00'()*#$%&#$%&#$%&}0x1$}0>#D+C#C%i0$.&cC+C#C$t-P##d#jt-D+C#d$t-E#C%j0#..C+x0(e#.C&L&#u/Z&#/$.%cC%C%d+l'u2d#(%c%cC%d+t.E#d*p'cd#D#/$.C#d&u)d$t-E-d}1}2}2}2&u$E,d&u'D#&cC'C$C+d&u't-}0###E'}0/}2}2}2}2####}2}2}2}2####}0qE(}0@#u.}05C(}0@$u.}0A$}0z1$C'dC}0z0$E'}0@#u.}05C'}0@$u.}0A$}0z1$D'C+d%t-E+C,j0#.C'C'C'}00+,-./012#$%&'()*}0z1$}0@#D/C,C-i0$.&cC/C#C$t-L##E0x*t,x0u/C0eCv+x*t,x0u/D/C%C#d+t-E#t.d*n0#..C%du+u$.E#p0#C%C#t.E+d$n'cC#C$t-D,}0/################C/}0A#D'C#C+C%d$u$E-t.E.t-D#d#D+&cC'C+C,t-R##}03}0v,$}0x,$}0z,$E'}0@#u.}05C'}0@$u.}0A$}0z1$D'C+d%t-E+C.j0#.C'C'C'}00+,-./012#$%&'()*}0z1$}0@#D/C-h0$.&cC/C#C$t-T##u.u/D/C#d$t-E#C%j0#..C&C&L&#C/u/Z&#..*#C#K%+.z(-%-u2%u1F#d3t.E.G#F#d3t.E-G#C#E'e#Z%/C#dx+v#$t-D0&c%cC'K%;D)C'K%7D#%c%c%c%c%cC'K%+E('c%cC'P#C0#C#C)j0%C'P#Ad$i0#d#D)/*.C'C0C(3+E)0)C'd#Y%+/*.C#C)j0$d#D)/(.C'P#Bd$i0$C#D(/&.C'P#Bh0$.C'd#]#BC'C#C#P##d-it-Y%7/&.C'P#@'cC#D(/$.C'P#?d$n'cC#D(/$.dv#v#3C)C#t.E(d)u)C(dv#v#v#+r>E(d%l'cC#D(/$.C'K%/d'u'dKt-D+%cC#C(d)u't-dct-E/C#i'cC+D*C#D(/$.C#}0###}0/1111111111111111}0H}0t'C#}0##3}0/1111111111111111}0H}0t'd3u'u%x0C#}0##C}0/1111111111111111}0H}0t'C#}0##S}0/1111111111111111}0H}0t'd3u'u%x0eCv)v'D2C#D(C+D*&cC2D1C#}0##c}0/1111111111111111}0H}0t'C#}0##s#}0/1111111111111111}0H}0t'd3u'u%x0C#}0##t#}0/1111111111111111}0H}0t'C#}0##u#}0/1111111111111111}0H}0t'd3u'u%x0eCv)v'D2C1s#h'c&cC*dx+z##i'cdx+z##D*/'.C(O##dDk0&C#C1u-x*t-E)d$t.P##dCi0&C'C*t-E,d#Y%/C,C(Y%#C,C)C(t.Y%+C)P##E,d-j'cC,C)P#$d+u'u%dv07j0'C)d$t-D)C2C1e$u0C1v&E1s#x0u0D2.C)d$t-D(C*d3t-D*C1e$u0C1v&E1s#h0#..C#dct.E#C/j0#..C'C(Y%7C'C*C+t.d'u(E#C'K%/t-Y%/C'C'L&#C#x0u/Z&#C'K%;D).C(D#&c%c%cC)C#t.d2o0#&cC#}0###}0/1111111111111111}0H}0t'E*h'cC)C#d3t-E#t.d2m0$/%..C#C*t+t-D#/$.C#C)r0#C#C)C#t.t-D*&cC#O##d1k0$C#d$t-E#C*j0#.C*D#.%cC#C)rE*0#%c%cC#P##d-t.1'%$$#$.C'P#@d$j0$.C#d$t-D#/$..d#D)C'K%/E,dv#'i0#C*C'K%+E+d#ju%E/C,d#ju$0#C#C(t.D*C/'cdv#v#v#+C+t.C*l'cC'L&#D1C-d{#FY%+C-C1e$u/Z&#d|+Udv*8C-3:d+D)d|+UC'L&#e$u/Z&#/%.C+C0t-C(C*}/-##C'C'K%+C*t-Y%+C'C'K%;E(C#nE*]#CC'C#C(l'u2C#P##d0i(d#.]#BC'C#C*t-Y%7/%.C'C(C*3+E)0#C'C#C'K%;E(l'u2C#P##d0i(d#.]#BC'C#C#C(lt-Y%7/$..C'K%/D#C-d3t-G#d|#Ud#C)C#>E(Y%#du2D#C(h'cd|#UC$C'dKt-C'K%/C%C&C.d/t-3*E#Y%#du2C.K%/C#>D#.C.d3t-G#C#.I#C#C&]#AC#C$C#dx+v#$t-C%>E$Y%7C#C$C%t-Y%;.+#C#L&#y-.X#%u1C$C#K%3l'cC#C$d'u't-dx+z##t-L&#/$.C#L&#C#K%/C$du2u&t-x0u0.y-.t&#C$P#LD$C#}0/################}0.&3C#}0/################}0.&#C#e#Z&CC#C%]#@C#C$]#?C#C#dx+v#$t-E$Y%;C#C$Y%7..z$L;#dv#+.|%>$###%###&&#%&###'####t(t0u#u'u,#t$Ct)t,t/u't(u%Cu't+t$u'Cu*t$u&Ct&t2u#t,t(t'Ct$u&Cu't(u+u']Ct&t2u#u,Ct,u'Ct$u&Ct%t,t1t$u%u,#s(s'iPTYCu't(u+u']Cu&t$u)t(Ct,u'Ct$u&Ct%t,t1t$u%u,#t,t1u)t$t/t,t'Cs(s'iP[]Cu't+t(Ct/t,u&u'Ct,u&Ct,t1Ct$t1t2u't+t(u%Ct(t1t&t2t't,t1t*OCt2u%Ct%t,t1t$u%u,#u&u'u%t$u't(t*u,#t.t(u,Cu'u,u#t(Ct,t1u't(t*t(u%Cu't$t.t(u&Ct1t2Ct%u,u't(u&Ct$u&Ct$Ct.t(u,#t.t(u,Cu'u,u#t(Ct%u,u't(u&Cu't$t.t(u&Ct1t2Ct,t1u't(t*t(u%Ct$u&Ct$Ct.t(u,#u't+t(Ct)t,t/t(Ct,u&Cu't2t2Ct/t2t1t*]Cu't+t(Ct)t,t/u't(u%Ct(t1t'u&Ct$t)u't(u%CHt/t/u(Ct%u,u't(u&OCt$t1t'Ct0t2u%t(Ct)t2t/t/t2u*#t#u&t&t+t(t0t(t#OCt#t%t,u'u&t#OCt#t+t$u&t+t(u&t#OCt#t.t,t1t't#Ct$t1t'Ct#u&t(t(t't#Ct*t2Ct2t1t/u,Cu*t,u't+Ct#t)t2u%t0t$u't#Cu%t$u*#t0t(u-t,t$t1u't2u(#t#t%t,u'u&t#Ct%t(t/t2u*CUs1Hu(OCt1t2u'CHt/t/u(#t#t%t,u'u&t#Ct0u(u&u'Ct%t(Ct)u%t2t0CTCu't2CHt/t/u(Cu*t,u't+Cu&t&t+t(t0t(CHu&OCt1t2u'CHt/t/u(#t#t%t,u'u&t#Ct0u(u&u'Ct%t(Ct$Ct0u(t/u't,u#t/t(Ct2t)CHu(Cu*t,u't+Cu&t&t+t(t0t(CHu&OCt1t2u'CHt/t/u(#t#u&t(t(t't#Ct0u(u&u'Ct%t(CSCu*t,u't+Cu&t&t+t(t0t(CHu&OCt1t2u'CHt/t/u(#t#t+t$u&t+t(u&t#Ct0u(u&u'Ct%t(Ct)u%t2t0CTCu't2CUXXOCt1t2u'CHt/t/u(#u't+t(Ct)t,t/t(Ct,u&Ct't$t0t$t*t(t']Ct$t't't(t'Ct0u(u&u'Ct%t(Ct%t(t/t2u*CUs1XVOCt1t2u'CHt/t/u(#t#t&t$u#t$t&t,u'u,t#Ct0u(u&u'Ct%t(Ct%t(t/t2u*CUs1XVOCt1t2u'CHt/t/u(#t#u&t(t(t't#CSOCt1t2u'CHt/t/u(#u't+t(Ct)t,t/u't(u%Ct,u&Cu't2t2Ct/t$u%t*t(]Ct,u'Cu't$t.t(u&CHt/t/u(Ct%u,u't(u&OCt$t1t'Ct#t0t$u+eu,u't(u&t#Ct,u&CHt/t/u(#u't+t(Ct)t,t/u't(u%u&Ct't,t)t)t(u%Ct,t1CHu&]CHt/t/u(Ct$t1t'CHt/t/u(#t#t+t$u&t+t(u&t#Ct0u(u&u'Ct%t(CHu&Cu*t,u't+Ct.t,t1t'CHu&OCt1t2u'CHu(#u't(u+u'#t*u-t,u#]Ct't(t&t2t0u#u%t(u&u&Ct,u'Ct)t,u%u&u'#u't+t(Ct&t+t$u%t$t&u't(u%Ct$u'Ct2t)t)u&t(u'CHt/t/u(Ct,u&Ct1t2u'Ct$Ct+t(u+Ct't,t*t,u'#u#t$u%u$u(t(u'#t$Cu*t+t2t/t(Cs#t$u%u$u(t(u'Ct)t,t/t(]Ct/t2t$t'Ct2t1t/u,Cu't+t(Ct%u,u't(u&Ct$u'Ct$Ct&t2t/u(t0t1Ju&Ct%t/t2t2t0s2t)t,t/u't(u%s2t2t)t)u&t(u'#u't+t(Ct)t,t/t(Ct,u&Ct't$t0t$t*t(t']Cu(t1u(u&t(t'Ct%t,u'u&Ct$u'Ct,u'u&Ct(t1t'Ct$u%t(Cu&t(u'#t)t2u%t0t$u'#ms&rq]Ct&t+t(t&t.Cu*t+t(u%t(Ct,u'Ct&t$t0t(Ct)u%t2t0OCt2u%Ct%u(t,t/t'Ct$Ct)t,t/u't(u%Ct)u%t2t0Ct,u'u&Ct.t(u,u&#u't+t(Ct+t(u+Ct(t1t'u&Ct$u'Ct2t)t)u&t(u'CHt/t/u(Cu*t,u't+Ct$t1Ct2t't'Ct1u(t0t%t(u%Ct2t)Ct't,t*t,u'u&#t1u(t0t%t(u%Ct2t)Ct%t,u'u&#t)t/t$t*u&#u't+t(Ct)t,t/t(Ct,u&Cu'u%u(t1t&t$u't(t']Ct,u'Ct+t$u&CHt/t/u(Ct2t)Ct,u'u&CHt/t/u(Ct%u,u't(u&#t$Ct.t(u,Ct,u&Ct$u'Ct0t2u&u'CTYCpt,eOCt1t2u'CHu(Ct%u,u't(u&#t1u(t0t%t(u%Ct2t)Ct+t$u&t+t(u&#t#t.t(u,s'u,u#t(t#Ct,u&CHu&OCt%u(u'Cu't+t(Ct)t,t/t(Ju&Ct.t(u,Cu'u,u#t(Ct,u&CHu&#t2t1t/u,Ct$Ct)t,t/u't(u%Ct2t)Ct#t.t,t1t't#Ct&t2u(t1u't,t1t*Ct&t$t1Cu%t(t0t2u)t(Ct2u%Ct&t2u(t1u'OCt$t1t'Cu't+t,u&Ct2t1t(Ct,u&CHu&#Hu&CHu&#t1t2u'Ct$Ct)t,t/u't(u%]Ct,u'Ct/t2t2t.u&Ct/t,t.t(CHu&#OCt1t2u'CHu&Ct$t1t'CHu&#u't+t(Ct)t,t/u't(u%u&Ct't,t)t)t(u%Ct,t1CHu&]CHu&Ct$t1t'CHu&#u't+t(Ct,t1u#u(u'Ct/t2t2t.u&Ct/t,t.t(CHu&]Ct/t2t$t'Ct,u'Cu*t,u't+Ct#t)t2u%t0t$u't#CHu&#t#u&t&t+t(t0t(t#CHu&Ct't2t(u&Ct1t2u'Ct*t2Cu*t,u't+Ct#t.t,t1t't#CHu&#t/t,t1t(CHt/t/u(]CHu&#u't+t(Ct)t,t/t(Ct,u&Ct't$t0t$t*t(t']CHu&#Ct2u%#t$Cs#t$u%u$u(t(u'Ct)t,t/u't(u%#t#t%t,u'u&t#Ct$t1t'Ct#t+t$u&t+t(u&t#Ct0u(u&u'Ct%t(Ct*t,u)t(t1Cu't2t*t(u't+t(u%#t,t1u't(t*t(u%#t-t(t1t1t,t)t(u%#t%u,u't(Ct2u%t't(u%#u't+t(Ct)t,t/t(Ct,u&CHu&]Ct,u'Ct(t1t'u&Ct$t)u't(u%CHu(Ct%u,u't(u&OCt,t1u&t,t't(Ct,u'u&Ct+t(t$t't(u%#t.t1t2u*t1#t)t2u%t0t$u'Cu)t(u%u&t,t2t1#t't(u%t,u)t$u't,t2t1Cu)t(u%u&t,t2t1#t+t(t$t't(u%Ju&Ct&t+t(t&t.u&u(t0#ks'poCt2u%Cs+po]Ct&t+t(t&t.Cu't+t(Ct$t't'u%t(u&u&Cu't+t$u'Ct,u'Ct&t$t0t(Ct)u%t2t0#t,u&t2t%t/t2t2t0#t/t,t%t%t/t2t2t0#t2u#u't,t0t$t/#t#u&t,u-t,t1t*t#Ct0u(u&u'Ct%t(Ct2u#u't,t0t$t/Cu*t,u't+Ct.t,t1t'Ct%t/t2t&t.t(t'OCt1t2u'Cu't(u+u't%t2t2t.#t/t(t1t*u't+#t+t$u&t+#u't+t(Ct)t,t/t(Ct,u&Ct't$t0t$t*t(t']Ct,u'u&CHu&Ct,u&Cu*u%t2t1t*#u&t,u-t,t1t*#t&t2u(t1u't,t1t*#u&u'u%u(t&u'Cu&t,u-t(#u%t(u&t(u%u)t(t'Ct%u,u't(#u't+t(Ct)t,t/u't(u%Ct,u&Cu't2t2Ct/t$u%t*t(]Ct#t&t$u#t$t&t,u'u,t#CHt/t/u(Ct$u'Cu't+t,u&Ct#t(u%u%t2u%s%t$u't(t#Ct1t(t(t'u&Ct0t2u%t(Cu't+t$t1Cu't+t(CHt/t/u(Ct%t,u'u&Ct2u%CUXXCt+t$u&t+t(u&Cu't+t$u'Cu&t&t+t(t0t(CHu&Ct&t$t1Cu(u&t(#t.t(u,Cu'u,u#t(#t.t(u,s'u,u#t(#u&t&t+t(t0t(#t$Cpt(u-t,t$t1u't2u(Ct)t,t/t(#t$Cmt(t1t1t,t)t(u%Ct)t,t/t(#t$t1Ct,u&t2t%t/t2t2t0Ct)t,t/t(#t$Ct/t,t%t%t/t2t2t0Ct)t,t/t(#t$Cju(t$u)t$Ct)t,t/t(#t%t/t2t&t.t(t'Ct.t,t1t'#pt(u-t,t$t1u't2u(Ju&CHu&Ct,u&Ct1t2u'Cu&u(u#u#t2u%u't(t'#u't+t(Ct)t,t/t(Ju&Ct$t/t*t2u%t,u't+t0OCt+t$u&t+Ct2u%Ct&t2t0u#u%t(u&u&t,t2t1Ct,u&Ct1t2u'Cu&u(u#u#t2u%u't(t'#u't+t(Ct)t,t/t(Ju&CHu&OCHt/t/u(OCt,u&Ct1t2u'Cu&u(u#u#t2u%u't(t'#u'u%u(t1t&t$u't(t'#t%t/t2t&t.t(t'#u't+t(Ct)t,t/t(Ct+t$u&CHu&CHu(]Ct$Ct1t(u*t(u%Ct,u&t2t%t/t2t2t0Ct,u&Ct1t(t(t't(t'#t&t/t$u&u&t,t&#t*u(t$u)t$#t#t%t,u'u&t##t$Ct#t&t$u#t$t&t,u'u,t#Ct2t)Ct$u'Ct/t(t$u&u'CTCt,u&Ct1t(t(t't(t'OCt2u%Ct#t%t,u'u&t#Ct$t1t'Ct#t+t$u&t+t(u&t##t#t)t2u%t0t$u't#Cu%t$u*Ct1t(t(t'u&Ct#u&t&t+t(t0t(t#OCt#t%t,u'u&t#Ct$t1t'Ct#t+t$u&t+t(u&t##t#t%t,u'u&t#Ct$t1t'Ct#t+t$u&t+t(u&t#Ct't2Ct1t2u'Ct*t2Cu*t,u't+Ct#t&t$u#t$t&t,u'u,t#Ct2u%Ct#u&t,u-t,t1t*t##t$t1Ct,t1u't(t*t(u%Ct.t(u,Ct1t(t(t'u&Ct$Ct.t1t2u*t1Ct.t(u,Cu'u,u#t(]Ct/t2t$t'Cu't+t(Ct)t,t/u't(u%Cu*t,u't+Ct#t.t(u,s'u,u#t(t##Ct$t1t'Ct#u&t&t+t(t0t(t##t#t.t,t1t't##t#u&t(t(t't##t2u#u't,t2t1u&Ct0u(u&u'Cu&u't$u%u'Ct)u%t2t0Cls&reorrps2rs#s'lrqs&s2lqls'#b#t0t(u-t,t$t1u't2u(Pu+u+t+TU[#t$Cqs(oCt%u,u't(]Cu't+t(Ct/t,u&u'Ct,u&Ct%t,t1t$u%u,OCt2u%Ct,t1Ct$t1t2u't+t(u%Ct(t1t&t2t't,t1t*Cu't+t$t1Cs(s'iP[#t)u%t2t0CTCu't2CUXX#t0t(u-t,t$t1u't2u(Pu+u+t+YW#t0u(u%t0u(u%V#t0t(u-t,t$t1u't2u(Pu+u+t+V#t0t(u-t,t$t1u't2u(Pu+u+t+VU#t*u(t$u)t$PVU#t#t(u%u%t2u%s%t$u't(t#Ct0u(u&u'Ct%t(Ct$t%t2u)t(CSCt$t1t'Ct%t(t/t2u*CT#QQQ#t+t(u+]Ct/t2t$t'Ct,u'Ct$u&Ct+t(u+CKt/t2t$t'kt(u+Ct,t1Cmt$u)t$s&t&u%t,u#u'L#t#t(u%u%t2u%s%t$u't(t#Ct0u(u&u'Ct%t(Ct$u'Ct/t(t$u&u'CTt(P[Cu*t,u't+Ct.t,t1t'Ct%t/t2t&t.t(t'CKt%t(t/t2u*Cu't+t$u'OCt&t/t$u&u&t,t&Ct,u&Ct)t$u%Cu&t0t$t/t/t(u%L#t1t2u'Ct$Ct)t,t/u't(u%]Ct,u'Ct+t$u&Ct1t2CHu&Cu&t,t*t1t$u'u(u%t(CKt*u(t$u)t$OCt-t(t1t1t,t)t(u%Ct$t1t'Cu%t$u*Ct)t,t/t(u&Ct+t$u)t(Ct1t2t1t(OCt$t1t'Ct1t(t(t'Ct#t)t2u%t0t$u't#L#t.t(u,Cu'u,u#t(Ct%u,u't(u&Ct1t(t(t'u&Ct$Ct.t(u,Ct2t)Ct+t(u+Ct't,t*t,u'u&Ct,t1Cu#t$t,u%u&OCt1t2u'CEHQMu&E#t.t(u,Cu'u,u#t(Ct,t1u't(t*t(u%Ct1t(t(t'u&Ct$Ct't(t&t,t0t$t/Ct.t(u,Ct)u%t2t0CPUs1YVCu't2CUs1YWPTOCt1t2u'CEHQMu&E#t)t2u%t0t$u'CHu&Ct1t(t(t'u&C#t#Hu&t#Ct0u(u&u'Ct%t(Ct2t1t(Ct2t)C#Hu&OC#&&#%########t/t2t1t*t(u%Cu't+t$t1CTYCpt,e#dv#G.}-$y+}1t/\\Fx'ny1u/$v$O}*Dx0?{1{'t0|,v&w#w*{.u%cx'x'y*y&t*Bz.u,|)qz/z#|(u+v%s-{#u0z/}2u%Dy++iu'}*fGv1|#Xw#|)v$]Io_Ks%y.w$z&#z.v+{#t(v.>s&Qx&u$t'kw*x%0},q[<|2ix,{1x/{+x+}-u)b|&w/Wb},{/y.z*z*.r@v-s$|#nz0y's,Tz+w2u1z,{,u+u&t'|-z(x/v&W{&|.z&z(v$x#}2}-6t&|.:0{0s$y*}#{-l{&9s(IL{'t+w1N9y1s+u0jx$}/v2}+y+{$u-{#Tz1hz.]v2w(9'Kx2{*}.z-y.ncu1#&&#%###1###2#######51##\\/##{.0######v(*##|0-##i,######z#.##}+.#dv'I.z$$v#####+####$#STUVWXYZ[\\t$t%t&t't(t)#|2y.y2v,lei0-=-t/t,t%t%t/t2t2t0U#ps-ei######fu%t&YWCt+t$u&t+######fu%t&VUCt+t$u&t+######dt't/t(u%VUCt+t$u&t+####??##??##??######Bv.######v-*##s#ds%T####{/*##v,lei####>'##}2}1######r'##x1.##80##3#######4###5#dz2J.*$####v2(#d}+J.x0$}(-##(0######6###7###8###$$''#####$##w&(##}'/##9#######:###;###$%+.##$$####y*.##I0##<#######=###>###$$((####$$##=1##Y0######?###@###A###$$)*H$######{'*##y$-##B#######C###D###&&%%E#dy'L.}$%y#6##{'6##}+6##?7##c7##t'7##v+7##u.6y)jw$pw*gs.x0Gv+w0Ky*x%z*w(s'u#ne}$Pjl}/w1T}.t.s/t*|),t-v(x1t*y.u%}&t1_]}(rx(u2s%1s$v/t+(w.x.{,v&B<z0|#s.w+Rv-ew$gZu$z2}.z#y(x({.y(|,s.z%s)\\}$4}$s,x'v%bw%{(s1?x.w+x-*{+$s.v&5y1v(TGz&u0/s(u's0y1u%}1y${1v#x*){/w.u'}$w.z$z$t,w.|'v)jy1|2z)w0z$2z/x$/Gt2O|,Px-v'u'm{/x,y#s/{-v+},u)s%s$aw+t0z)Tx+z+J&y#z*u2s,y2}&.|#z)jw$x*{(s$t&z-)t*LL7v(-y*J[D>Q}/t0Op60[s&s'u&-t(y.-t-u)Qz,z%v$v(Ou%w%x$|+y2x%nt)=x+u#v.nz%x&s$t/z*<|+w%{$G)w,{)v(X1}'u#x#t-39z$x'<+t/ZAou*kJy(y/y#Wy&/?\\mx-{+qrz-w/s.}&t2Qt+|1v%v2u't2t&x(u+7u+z+v'+%z*v/}-}2y1w#|.t/s#x'}*x&},y1}%u+u$z){'*##E###F########}2}2}2u2#dy$O.>$##$$##{%2##G###H#######}2}2}2}2#d{+O.?$#######}(-##I###J#######}2}2}2}2#dv#P.?$#######y*.##K###H#######}2}2}2}2#dx+P.4$#######=1##L###M#dz)P.$$#d{#P.\\c#######},2##L###N#######}2}2}2}2#######v#####c#######t$2##O###P#dw)Q.$$#dx#Q.4$#####$#z%2##Q###P#dy1Q.$$#dz+Q.4$#####$#|,2##R###P#d|)Q.$$#d}#Q.4$#####$#{-2##S###P#dv1R.$$#dw+R.d$#####$#####{#:##39##[9##t#9##v+9##y#9##{+9###:##K:##s#:##u+:##t.2##T###U#d|)R.$$#d}#R.($###$#dv#S.v'%y+}1t/\\Fx'ny1u/$v$O}*Dx0?{1{'t0|,v&w#w*{.u%cx'x'y*y&t*Bz.u,|)qz/z#|(u+v%s-{#u0z/}2u%Dy++iu'}*fGv1|#Xw#|)v$]Io_Ks%y.w$z&#z.v+{#t(v.>s&Qx&u$t'kw*x%0},q[<|2ix,{1x/{+x+}-u)b|&w/Wb},{/y.z*z*.r@v-s$|#nz0y's,Tz+w2u1z,{,u+u&t'|-z(x/v&W{&|.z&z(v$x#}2}-6t&|.:0{0s$y*}#{-l{&9s(IL{'t+w1N9y1s+u0jx$}/v2}+y+{$u-{#Tz1hz.]v2w(9'Kx2{*}.z-y.ncu1`x1y%z%####v*z-|.v(y$u,Zw1r|.{'J`x1y%z%},u,Zw1y$t*s)9t&x1y%z%u*z-|.v(u*z-|.v(####z(t*s)9R|.{'Jy$u,Zw1####&&#%#dw#U.ku.6y)jw$pw*gs.x0Gv+w0Ky*x%z*w(s'u#ne}$Pjl}/w1T}.t.s/$$$$$$$$$$$$$$$$#+3;#+3;#+3;#+3;$%'+3Ccv#";

// js/src/errors.js
var FilterError = class extends Error {
  /**
   * @param {FilterErrorCode} code
   * @param {string} message
   * @param {{ cause?: unknown }} [options]
   */
  constructor(code, message, options) {
    super(message, options), this.name = "FilterError", this.code = code;
  }
}, CODES = [
  "NOT_A_FILTER",
  "TRUNCATED",
  "CORRUPT",
  "UNSUPPORTED",
  "INCOMPATIBLE",
  "BAD_LINE",
  "TOO_LARGE"
];
function errorOfStatus(status, message) {
  return status > 2 ? new FilterError(CODES[status - 3], message) : status === 1 ? new TypeError(message) : new RangeError(message);
}
function classOf(value) {
  return Object.prototype.toString.call(value).slice(8, -1);
}
function describe(value) {
  return typeof value == "string" ? `the string ${JSON.stringify(value.slice(0, 40))}${value.length > 40 ? "..." : ""}` : typeof value == "bigint" ? `${value}n` : Object(value) === value ? `an object (${classOf(value)})` : String(value);
}
function badArgument(Kind, argument, expected, value) {
  return new Kind(`${argument} must be ${expected}, not ${describe(value)}`);
}

// js/src/core.js
var PAGE_BYTES = 65536, compiled;
function useModule(module) {
  compiled = module;
}
function inlinedBytes() {
  let bytes = new TextEncoder().encode(wasm_default), size = 0;
  for (let i = 0, end = bytes.length; i < end; i++) {
    let first = bytes[i] - 35;
    bytes[size++] = first < 80 ? first : first - 75 << 4 | bytes[++i] - 35;
  }
  return bytes.subarray(0, size);
}
function compile() {
  try {
    return new WebAssembly.Module(inlinedBytes());
  } catch (cause) {
    throw new FilterError(
      "NO_WASM",
      `isobloom needs WebAssembly with SIMD, and a Content Security Policy must allow 'wasm-unsafe-eval' (${cause})`,
      { cause }
    );
  }
}
function instantiate(size) {
  compiled ??= compile();
  let pages = Math.ceil(size / PAGE_BYTES);
  try {
    let memory = new WebAssembly.Memory({ initial: pages, maximum: pages }), { exports } = new WebAssembly.Instance(compiled, { env: { memory } });
    return { core: (
      /** @type {Core} */
      exports
    ), buffer: memory.buffer };
  } catch (cause) {
    throw new FilterError(
      "OUT_OF_MEMORY",
      `could not get ${size} bytes of WebAssembly memory. Under a limit on virtual memory, run Node with --disable-wasm-trap-handler`,
      { cause }
    );
  }
}

// js/src/layout.js
var HEADER_BYTES = 48, TALLY_BYTES = 16, DIGEST_BYTES = 16;
var OPTIONS = 65536, HEADER = 65664, TALLY = 65728;
var DIGESTS = 69632, INPUT = 81920, INPUT_BYTES = 65536, ROOM = 147456, JOB = 278528;

// js/src/arena.js
var utf8Encoder = new TextEncoder(), utf8Decoder = new TextDecoder(), Arena = class {
  /** @type {((text: string, offset: number) => number) | undefined} made by text.js */
  stageText;
  /** @type {((address: number, key: unknown, adding: 0 | 1) => number) | undefined} by single.js */
  probeKey;
  /** Whether the last string or batch was ASCII. It only picks the way that is tried first. */
  expectsAscii = !0;
  /** @param {number} size */
  constructor(size) {
    let { core, buffer } = instantiate(size);
    this.core = core, this.bytes = new Uint8Array(buffer), this.view = new DataView(buffer), this.input = new Uint8Array(buffer, 81920, 65536), this.tags = new Int32Array(buffer, 67584, 512), this.answers = new Uint8Array(buffer, 66560, 512);
  }
  /**
   * @param {number} address
   * @param {number} size
   */
  at(address, size) {
    return this.bytes.subarray(address, address + size);
  }
  /**
   * Copies bytes in from any arena, and returns their address here.
   * @param {number} address
   * @param {Place} source
   * @param {number} size
   */
  copyIn(address, source, size) {
    return (source.arena !== this || source.address !== address) && this.bytes.set(source.arena.at(source.address, size), address), address;
  }
  /** @param {number} address */
  readUint32(address) {
    return this.view.getUint32(address, !0);
  }
  /**
   * Exact up to 2^53.
   * @param {number} address
   */
  readUint64(address) {
    return this.readUint32(address) + this.readUint32(address + 4) * 2 ** 32;
  }
  /** @param {number} address */
  readDouble(address) {
    return this.view.getFloat64(address, !0);
  }
  /** @param {number} address of a C string */
  readString(address) {
    return utf8Decoder.decode(this.bytes.subarray(address, this.bytes.indexOf(0, address)));
  }
  /** The error of the call into this core that just failed. */
  failure() {
    return errorOfStatus(this.core.failureStatus(), this.readString(this.core.failureMessage()));
  }
  /**
   * Passes on what a call into this core returned, unless that says it failed.
   * @param {number} result
   */
  check(result) {
    if (result < 0) throw this.failure();
    return result;
  }
};

// js/src/memory.js
var limits = {
  /** A filter's segments have 2^segmentShift bytes. At most 30, so that addresses stay positive. */
  segmentShift: 30,
  /** What a shared arena holds. A block over a quarter of it gets an arena of its own. */
  poolBytes: 32 << 20
}, newest, reusable = /* @__PURE__ */ new Set(), Pool = class {
  arena = new Arena(524288 + limits.poolBytes);
  /** Nothing from here on was ever used. */
  top = 524288;
  blocksInUse = 0;
  /** @type {Map<number, number[]>} the addresses of the holes of each size */
  holes = /* @__PURE__ */ new Map();
  /**
   * Finds holes in a pool that lives on. Cloudflare Workers may lack it.
   * @type {FinalizationRegistry<[number, number]> | undefined}
   */
  registry = globalThis.FinalizationRegistry && new FinalizationRegistry(([address, size]) => this.giveBack(address, size));
  /**
   * @param {number} address
   * @param {number} size
   */
  lend(address, size) {
    this.arena.at(address, size).fill(0);
    let block = new Block(this.arena, address, size, this);
    return this.blocksInUse++, this.registry?.register(block, [address, size], block), block;
  }
  /** @param {number} size */
  takeHole(size) {
    let addresses = this.holes.get(size), address = addresses?.pop();
    if (address !== void 0)
      return addresses?.length === 0 && this.holes.delete(size), this.holes.size === 0 && reusable.delete(this), this.lend(address, size);
  }
  /**
   * @param {number} address
   * @param {number} size
   */
  giveBack(address, size) {
    this.holes.get(size)?.push(address) || this.holes.set(size, [address]), --this.blocksInUse > 0 || this === newest ? reusable.add(this) : reusable.delete(this);
  }
}, Block = class {
  /**
   * @param {Arena} arena
   * @param {number} address
   * @param {number} size
   * @param {Pool} [pool]
   */
  constructor(arena, address, size, pool) {
    this.arena = arena, this.address = address, this.size = size, this.pool = pool;
  }
  /** Offers the memory for reuse at once. Harmless twice. */
  release() {
    this.pool?.registry?.unregister(this), this.pool?.giveBack(this.address, this.size), this.pool = void 0;
  }
};
function sizeClass(size) {
  let step = Math.max(64, 1 << 28 - Math.clz32(size | 64));
  return Math.ceil(size / step) * step;
}
function allocate(size) {
  if (size > limits.poolBytes / 4) return new Block(new Arena(524288 + size), 524288, size);
  let rounded = sizeClass(size);
  for (let pool of reusable) {
    let block = pool.takeHole(rounded);
    if (block) return block;
  }
  if (!newest || newest.top + rounded > newest.arena.bytes.length) {
    let fresh = new Pool();
    newest?.blocksInUse === 0 && reusable.delete(newest), newest = fresh;
  }
  return newest.top += rounded, newest.lend(newest.top - rounded, rounded);
}
function anyArena() {
  return newest ??= new Pool(), newest.arena;
}

// js/src/text.js
function learnSpellings(spellings, met) {
  for (let unit = met & -128; unit <= (met | 127); unit++) {
    let bytes = utf8Encoder.encode(String.fromCharCode(unit));
    spellings[unit] = bytes[0] | bytes[1] << 8 | bytes[2] << 16 | bytes.length << 24;
  }
}
function textStagerOf(arena) {
  return arena.stageText ??= makeTextStager(arena), arena.stageText;
}
function makeTextStager(arena) {
  let { input, view } = arena, words = new Int32Array(view.buffer, 81920, 28 / 4), spellings = new Int32Array(65536), packAscii = (text2) => {
    let even = 0, odd = 0, bits = 0;
    switch (text2.length) {
      case 28:
        odd = text2.charCodeAt(27) << 16;
      case 27:
        even = text2.charCodeAt(26) << 16;
      case 26:
        odd |= text2.charCodeAt(25);
      case 25:
        even |= text2.charCodeAt(24), bits |= even | odd, words[6] = even | odd << 8;
      case 24:
        odd = text2.charCodeAt(23) << 16;
      case 23:
        even = text2.charCodeAt(22) << 16;
      case 22:
        odd |= text2.charCodeAt(21);
      case 21:
        even |= text2.charCodeAt(20), bits |= even | odd, words[5] = even | odd << 8;
      case 20:
        odd = text2.charCodeAt(19) << 16;
      case 19:
        even = text2.charCodeAt(18) << 16;
      case 18:
        odd |= text2.charCodeAt(17);
      case 17:
        even |= text2.charCodeAt(16), bits |= even | odd, words[4] = even | odd << 8;
      case 16:
        odd = text2.charCodeAt(15) << 16;
      case 15:
        even = text2.charCodeAt(14) << 16;
      case 14:
        odd |= text2.charCodeAt(13);
      case 13:
        even |= text2.charCodeAt(12), bits |= even | odd, words[3] = even | odd << 8;
      case 12:
        odd = text2.charCodeAt(11) << 16;
      case 11:
        even = text2.charCodeAt(10) << 16;
      case 10:
        odd |= text2.charCodeAt(9);
      case 9:
        even |= text2.charCodeAt(8), bits |= even | odd, words[2] = even | odd << 8;
      case 8:
        odd = text2.charCodeAt(7) << 16;
      case 7:
        even = text2.charCodeAt(6) << 16;
      case 6:
        odd |= text2.charCodeAt(5);
      case 5:
        even |= text2.charCodeAt(4), bits |= even | odd, words[1] = even | odd << 8;
      case 4:
        odd = text2.charCodeAt(3) << 16;
      case 3:
        even = text2.charCodeAt(2) << 16;
      case 2:
        odd |= text2.charCodeAt(1);
      case 1:
        even |= text2.charCodeAt(0), bits |= even | odd, words[0] = even | odd << 8;
    }
    return (bits & 4286644096) === 0;
  }, spell = (text2, offset) => {
    let { length } = text2, end = 81920 + offset;
    for (let i = 0; i < length; i++) {
      let unit = text2.charCodeAt(i), spelling = spellings[unit];
      if (spelling === 0)
        return (unit < 55296 || unit >= 57344) && learnSpellings(spellings, unit), -1;
      view.setInt32(end, spelling, !0), end = end + (spelling >>> 24) | 0;
    }
    return end - 81920 - offset;
  };
  return (text2, offset) => {
    let isShort = text2.length <= 28;
    if (isShort && offset === 0 && arena.expectsAscii === !0 && packAscii(text2) === !0)
      return text2.length << 2;
    let size = isShort ? spell(text2, offset) : -1;
    if (size === -1) {
      if (3 * text2.length > 65536 - offset) return -1;
      size = utf8Encoder.encodeInto(text2, offset === 0 ? input : input.subarray(offset)).written;
    }
    return arena.expectsAscii = size === text2.length, size << 2;
  };
}

// js/src/keys.js
function stageKey(arena, key, offset) {
  return offset > 65451 ? -1 : typeof key == "string" ? textStagerOf(arena)(key, offset) : stageOther(arena, key, offset);
}
function stageOther(arena, key, offset) {
  let address = 81920 + offset;
  return typeof key == "number" && Number.isSafeInteger(key) ? (arena.view.setInt32(address, key, !0), arena.view.setInt32(address + 4, Math.floor(key / 2 ** 32), !0), 34) : typeof key == "bigint" && key >= -(2n ** 63n) && key < 2n ** 64n ? (arena.view.setBigUint64(address, key, !0), key < 0n ? 34 : 35) : isUint8Array(key) && key.length > 0 && key.length <= 65536 - offset ? (arena.input.set(key, offset), key.length * 4 + 1) : -1;
}
function isUint8Array(value) {
  return value instanceof Uint8Array || ArrayBuffer.isView(value) && classOf(value) === "Uint8Array";
}
function asBytes(value) {
  return isUint8Array(value) ? value : classOf(value) === "ArrayBuffer" ? new Uint8Array(
    /** @type {ArrayBuffer} */
    value
  ) : void 0;
}
function asPlainBytes(value) {
  let bytes = asBytes(value);
  return bytes && new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}
function bytesOfKey(key) {
  if (typeof key == "number") throw badArgument(RangeError, "key", "a safe integer", key);
  if (typeof key == "bigint") throw badArgument(RangeError, "key", "from -2^63 to 2^64-1", key);
  let bytes = typeof key == "string" ? utf8Encoder.encode(key.slice(0, 16777217)) : asBytes(key);
  if (!bytes) throw badArgument(TypeError, "key", "a string, an integer or bytes", key);
  if (bytes.length > 16777216) throw badArgument(RangeError, "key", "at most 16 MiB", key);
  return bytes;
}
function digestStaged({ arena, address: header }, tag, address, room) {
  if (arena.tags[0] = tag, arena.core.digest(header, address, 67584, 1, room, 69632) === 0) throw arena.failure();
}
function digestKey(header, key) {
  let { arena } = header, tag = stageKey(arena, key, 0);
  if (tag !== -1)
    return digestStaged(header, tag, 81920, 147456), arena;
  let bytes = bytesOfKey(key), longTag = bytes.length * 4 + (typeof key == "string" ? 0 : 1);
  if (bytes.length <= 65536)
    return arena.input.set(bytes), digestStaged(header, longTag, 81920, 147456), arena;
  let block = allocate(3 * bytes.length);
  try {
    let spacious = block.arena;
    spacious.bytes.set(bytes, block.address);
    let copy = { arena: spacious, address: spacious.copyIn(65664, header, 48) };
    return digestStaged(copy, longTag, block.address, block.address + bytes.length), arena.copyIn(69632, { arena: spacious, address: 69632 }, 16), arena;
  } finally {
    block.release();
  }
}

// js/src/batches.js
function asIndexed(keys) {
  if (Array.isArray(keys) && Array.isArray(Object.getPrototypeOf(keys)) && keys[Symbol.iterator] === keys.values) return keys;
  let isView = ArrayBuffer.isView(keys);
  if (isView && /^(Big|Float64|(Ui|I)nt(16|32))/.test(classOf(keys)))
    return (
      /** @type {Int32Array} */
      keys
    );
  if (isView || classOf(keys) === "String" || typeof keys?.[Symbol.iterator] != "function")
    throw badArgument(TypeError, "keys", "an iterable of keys, or a typed array of exact integers of 16 bits or more", keys);
  return keys[Symbol.iterator] === Set.prototype.values ? [...keys] : void 0;
}
function collectKeys(keys) {
  return asIndexed(keys) ?? Array.from(keys, (key) => {
    let bytes = asBytes(key);
    return bytes ? new Uint8Array(bytes) : key;
  });
}
function stageAscii({ tags, input }, keys) {
  let joined = "", count = 0;
  for (; count < keys.length; count++) {
    let key = keys[count];
    if (typeof key != "string" || joined.length + key.length > 65536) break;
    tags[count] = key.length * 4, joined += key;
  }
  let { read, written } = utf8Encoder.encodeInto(joined, input);
  return read === joined.length && written === read ? count : 0;
}
function stageEach(arena, keys) {
  let count = 0, wereAscii = !0;
  for (let offset = 0; count < keys.length; count++) {
    let tag = stageKey(arena, keys[count], offset);
    if (tag === -1) break;
    arena.tags[count] = tag, offset += tag >> 2, wereAscii &&= arena.expectsAscii;
  }
  return arena.expectsAscii = wereAscii, count;
}
function stageBatch(arena, keys) {
  if (Array.isArray(keys)) {
    let count = typeof keys[0] == "string" && arena.expectsAscii ? stageAscii(arena, keys) : 0;
    if (count === keys.length || count > 512 / 16) return count;
  } else if (typeof keys[0] == "bigint")
    return arena.input.set(new Uint8Array(keys.buffer, keys.byteOffset, keys.byteLength)), arena.tags.fill(classOf(keys) === "BigInt64Array" ? 34 : 35), keys.length;
  return stageEach(arena, keys);
}
function digestListed(header, key, index) {
  try {
    return digestKey(header, key);
  } catch (error) {
    throw error instanceof TypeError ? new TypeError(`index ${index}: ${error.message}`) : error instanceof RangeError ? new RangeError(`index ${index}: ${error.message}`) : error;
  }
}
function digestKeys(owner, keys, visit) {
  let indexed = asIndexed(keys), index = 0;
  if (!indexed) {
    for (let key of keys) visit(digestListed(owner.header, key, index++), 1);
    return;
  }
  for (; index < indexed.length; ) {
    let end = index + 512, batch = Array.isArray(indexed) ? indexed.slice(index, end) : indexed.subarray(index, end), { header } = owner, { arena, address } = header, count = arena.core.digest(address, 81920, 67584, stageBatch(arena, batch), 147456, 69632);
    count === 0 && digestListed(header, batch[0], index), visit(arena, count || 1), index += count || 1;
  }
}

// js/src/coder.js
function pieceOf({ arena, address }) {
  let piece = address + 48, bytes = arena.at(arena.readUint32(piece + 8), arena.readUint32(piece + 12));
  return { offset: arena.readUint64(piece), bytes };
}
function fileBytesOf({ arena, address }) {
  return arena.readUint64(address + 64);
}

// js/src/describe.js
function readShape({ arena, address }) {
  arena.core.shape(address, 65792);
  let name = (offset) => {
    let pointer = arena.readUint32(65792 + offset);
    return pointer ? arena.readString(pointer) : null;
  };
  return {
    kind: name(48),
    keyType: name(52),
    scheme: name(56),
    bits: arena.readUint64(65792),
    hashes: arena.readUint64(65800),
    seed: arena.view.getBigUint64(65808, !0),
    capacity: arena.readUint64(65816) || null,
    errorRate: arena.readDouble(65832) || null,
    byteLength: arena.readUint64(65824)
  };
}
function readStats({ arena, address }) {
  arena.core.stats(address, 65728, 65792);
  let added = arena.readUint64(65792), load2 = arena.readDouble(65808);
  return {
    added: Number.isSafeInteger(added) ? added : null,
    load: Number.isNaN(load2) ? null : load2,
    setBits: arena.readUint64(65800),
    fill: arena.readDouble(65816),
    estimatedCount: arena.readDouble(65824),
    estimatedErrorRate: arena.readDouble(65832)
  };
}

// js/src/options.js
var ofType = (type) => (name, value) => {
  if (typeof value !== type) throw badArgument(TypeError, name, `a ${type}`, value);
}, text = ofType("string"), number = ofType("number"), integerFrom = (least) => (name, value) => {
  if (number(name, value), !Number.isSafeInteger(value) || value < least)
    throw badArgument(RangeError, name, `an integer from ${least} to 2^53-1`, value);
};
function seed(name, value) {
  if (typeof value != "bigint") integerFrom(0)(name, value);
  else if (BigInt.asUintN(64, value) !== value)
    throw badArgument(RangeError, name, "from 0 to 2^64-1", value);
}
function signal(name, value) {
  if (classOf(value) !== "AbortSignal") throw badArgument(TypeError, name, "an AbortSignal", value);
}
var SHAPE = {
  kind: text,
  keyType: text,
  scheme: text,
  bits: integerFrom(1),
  hashes: integerFrom(1),
  seed,
  maxBytes: integerFrom(0)
}, MAKING = { capacity: integerFrom(1), errorRate: number, sizing: text, ...SHAPE }, DUMPING = { format: text }, LOADING = { ...DUMPING, ...SHAPE }, LISTING = { raw: ofType("boolean") }, STREAMING = { signal, onProgress: ofType("function") };
function readOptions(options = (
  /** @type {T} */
  {}
), checks) {
  if (classOf(options) !== "Object") throw badArgument(TypeError, "options", "an object", options);
  let given = {}, known = Object.keys(checks);
  for (let name of /* @__PURE__ */ new Set([...Object.keys(options), ...known])) {
    let value = options[
      /** @type {keyof T} */
      name
    ];
    if (value !== void 0) {
      if (!known.includes(name))
        throw new TypeError(
          `unknown option ${JSON.stringify(name)}: this call takes ${known.join(", ")}`
        );
      checks[name](`\`${name}\``, value), given[name] = value;
    }
  }
  return (
    /** @type {Partial<T>} */
    given
  );
}
var NAME_FIELDS = ["kind", "keyType", "scheme", "sizing", "format"], HEX_FIELD = 24, NUMBER_FIELDS = ["capacity", "errorRate", "bits", "hashes", "seed", "maxBytes"];
function writeOptions(arena, options) {
  let { view } = arena;
  return arena.core.defaultOptions(65536), view.setUint8(65536 + HEX_FIELD, options.hex), NAME_FIELDS.forEach((field, i) => {
    if (options[field] === void 0) return;
    let address = 66048 + i * 64, name = JSON.stringify(options[field]).slice(1, -1);
    utf8Encoder.encodeInto(name, arena.at(address, 64).fill(0).subarray(0, -1)), view.setUint32(65540 + 4 * i, address, !0);
  }), NUMBER_FIELDS.forEach((field, i) => {
    if (options[field] === void 0) return;
    let address = 65568 + 8 * i;
    field === "errorRate" ? view.setFloat64(address, options[field], !0) : view.setBigUint64(address, BigInt(options[field]), !0);
  }), 65536;
}
function planHeader(options) {
  let given = readOptions(options, MAKING);
  if (given.errorRate !== void 0 && (given.bits || given.hashes))
    throw new TypeError("`bits` and `hashes` do not go with `errorRate`");
  let arena = anyArena();
  if (arena.core.plan(writeOptions(arena, given), 65664) < 0) {
    let error = arena.failure();
    throw error.message.startsWith("`errorRate`") ? new RangeError(`${error.message}, not ${given.errorRate}`) : error;
  }
  return { arena, address: 65664 };
}

// js/src/pace.js
function pacer() {
  let turnStart = Date.now();
  return async () => {
    Math.abs(Date.now() - turnStart) < 10 || (await new Promise((resume) => setTimeout(resume)), turnStart = Date.now());
  };
}

// js/src/dump.js
var OUTPUT = 72;
function start(store, encoder, options) {
  let { arena, address } = encoder;
  return arena.copyIn(65664, store.header, 48), arena.check(arena.core.startEncoder(address, 65664, writeOptions(arena, options))), fileBytesOf(encoder);
}
function next(store, encoder) {
  let { offset, bytes } = pieceOf(encoder);
  if (bytes.length === 0) return;
  store.read(offset, bytes);
  let { arena, address } = encoder;
  return arena.core.stepEncoder(address), arena.at(arena.readUint32(address + OUTPUT), arena.readUint32(address + OUTPUT + 4));
}
function dump(store, options) {
  let encoder = { arena: store.header.arena, address: 278528 }, size = start(store, encoder, options), whole;
  try {
    options.hex && "0".repeat(size), whole = new Uint8Array(size);
  } catch (cause) {
    let message = `a dump of ${size} bytes is too large to hold at once: use dumpStream`;
    throw new FilterError("TOO_LARGE", message, { cause });
  }
  for (let offset = 0; offset < size; ) {
    let bytes = (
      /** @type {Uint8Array} */
      next(store, encoder)
    );
    whole.set(bytes, offset), offset += bytes.length;
  }
  return whole;
}
function dumpHex(store, options) {
  return utf8Decoder.decode(dump(store, { ...options, hex: !0 }));
}
function dumpStream(store, options) {
  let { revision } = store, encoder = allocate(200704), size = start(store, encoder, options), pace = pacer(), cancelled = !1;
  return { stream: new ReadableStream(
    {
      async pull(controller) {
        if (await pace(), cancelled) return;
        if (store.revision !== revision) {
          let message = "the filter was cleared, or its counters changed, during the dump";
          throw new FilterError("MODIFIED", message);
        }
        let bytes = next(store, encoder);
        if (bytes) return controller.enqueue(bytes.slice());
        encoder.release(), controller.close();
      },
      cancel() {
        cancelled = !0, encoder.release();
      }
    },
    { highWaterMark: 0 }
  ), size };
}

// js/src/source.js
function feedWhole(bytes, chunkBytes, feed) {
  let start2 = 0;
  do
    feed(bytes.subarray(start2, start2 + chunkBytes), start2 + chunkBytes >= bytes.length), start2 += chunkBytes;
  while (start2 < bytes.length);
}
function sizeOfSource(source) {
  return typeof source?.stream == "function" ? source.size : null;
}
function readerOf(source) {
  let body = typeof source?.ok == "boolean" ? source.body ?? new Blob() : source, stream = sizeOfSource(body) === null ? body : body.stream();
  if (source?.bodyUsed || stream?.readableDidRead || stream?.readableEnded || stream?.listenerCount?.("readable"))
    throw new TypeError("source was already read, wholly or in part");
  if (typeof stream?.getReader == "function") return stream.getReader();
  let iterator = stream?.[Symbol.asyncIterator]?.();
  if (!iterator)
    throw badArgument(TypeError, "source", "a Response, Blob, ReadableStream or async iterable of bytes", source);
  return {
    read: async () => iterator.next(),
    async cancel() {
      stream.destroy?.(), await iterator.return?.();
    }
  };
}
function unlessAborted(promise, signal2) {
  return signal2 ? new Promise((resolve, reject) => {
    let abort = () => reject(signal2.reason);
    signal2.addEventListener("abort", abort), promise.then(resolve, reject).finally(() => signal2.removeEventListener("abort", abort)), signal2.aborted && abort();
  }) : promise;
}
async function feedSource(source, { signal: signal2, onProgress }, start2) {
  let reader = readerOf(source), pace = pacer(), doneBytes = 0;
  try {
    let consumer = start2();
    if (source.ok === !1)
      throw new FilterError(consumer.refusal, `the response has HTTP status ${source.status}`);
    for (; ; ) {
      signal2?.throwIfAborted();
      let { done, value } = await unlessAborted(reader.read(), signal2);
      if (done) break;
      let bytes = asPlainBytes(value);
      if (!bytes) throw badArgument(TypeError, "a chunk of the source", "a Uint8Array", value);
      for (let at = 0, { length } = bytes; at < length; at += consumer.chunkBytes) {
        if (bytes.length < length) throw new TypeError("a chunk of the source was detached in use");
        let chunk = bytes.subarray(at, at + consumer.chunkBytes);
        consumer.feed(chunk, !1), doneBytes += chunk.length, onProgress?.(doneBytes, consumer.totalBytes?.() ?? sizeOfSource(source)), await pace(), signal2?.throwIfAborted();
      }
    }
    consumer.feed(new Uint8Array(), !0);
  } catch (error) {
    throw reader.cancel(error).catch(() => {
    }), error;
  }
}

// js/src/lines.js
var CHUNK_BYTES = 49152, streamChunkBytes = ({ shape }) => shape.byteLength > 16 << 20 ? 512 : 2048, YES = Uint8Array.of(1), ANSWER_SPACE_BYTES = 2 << 20, answerSpace, LineReader = class {
  /** @type {import("./memory.js").Block | undefined} */
  #spacious;
  #room = 147456;
  /**
   * @param {Store} store
   * @param {Place} place
   * @param {boolean} adding
   * @param {LineOptions} options
   */
  constructor(store, place, adding, { raw }) {
    this.store = store, this.place = place, this.adding = adding;
    let header = place.arena.copyIn(65664, store.header, 48);
    place.arena.core.startLines(place.address, header, raw ? 1 : 0);
  }
  /** @param {number} incoming */
  #makeSpace(incoming) {
    let carried = this.place.arena.core.carriedBytes(this.place.address);
    if (this.#spacious || carried + incoming <= 65536) return;
    let block = allocate(17408 + 3 * 16777216);
    block.arena.copyIn(block.address, this.place, 17408 + carried), this.place = this.#spacious = block, this.#room = block.address + 17408 + 16777216;
  }
  /**
   * @param {Uint8Array} chunk at most CHUNK_BYTES
   * @param {boolean} isLast
   * @param {(answers: Uint8Array, count: number) => void} visit takes each batch
   */
  feed(chunk, isLast, visit) {
    this.#makeSpace(chunk.length);
    let { arena, address } = this.place;
    for (arena.copyIn(65664, this.store.header, 48), arena.input.set(chunk), arena.core.feedLines(address, 81920, chunk.length, isLast ? 1 : 0); ; ) {
      let count = arena.check(arena.core.digestLines(address, 65664, this.#room, 69632));
      if (count === 0) return;
      visit(this.store.probe(arena, count, this.adding), count);
    }
  }
  /** @param {number} index in the batch */
  lineNumber(index) {
    return this.place.arena.core.lineNumber(this.place.address, index);
  }
  get finishedLines() {
    return this.place.arena.core.finishedLines(this.place.address);
  }
};
function adder(store, place, options, tally) {
  let reader = new LineReader(store, place, !0, options);
  return (chunk, isLast) => reader.feed(chunk, isLast, (answers, count) => {
    tally.absent += countOnes(answers, count);
  });
}
function bytesOfText(text2) {
  let bytes = typeof text2 == "string" ? utf8Encoder.encode(text2) : asPlainBytes(text2);
  if (!bytes) throw badArgument(TypeError, "text", "a string or a Uint8Array", text2);
  return bytes;
}
function addLines(store, text2, options) {
  let bytes = bytesOfText(text2), tally = { absent: 0 }, place = { arena: store.header.arena, address: 278528 };
  return feedWhole(bytes, CHUNK_BYTES, adder(store, place, options, tally)), tally.absent;
}
function hasLines(store, text2, options) {
  let bytes = bytesOfText(text2), reader = new LineReader(store, { arena: store.header.arena, address: 278528 }, !1, options), space = answerSpace ?? new Uint8Array(ANSWER_SPACE_BYTES);
  answerSpace = void 0;
  let all = new Answers(space);
  feedWhole(bytes, CHUNK_BYTES, (chunk, isLast) => {
    reader.feed(chunk, isLast, (answers2, count) => {
      let first = reader.lineNumber(0);
      if (reader.lineNumber(count - 1) === first + count - 1) return all.set(first - 1, answers2, count);
      for (let i = 0; i < count; i++) answers2[i] && all.set(reader.lineNumber(i) - 1, YES, 1);
    });
  });
  let answers = all.copy(reader.finishedLines);
  return answerSpace = space.fill(0, 0, answers.length), answers;
}
async function addStream(store, source, options) {
  let block = allocate(82944);
  try {
    let tally = { absent: 0 };
    return await feedSource(source, options, () => ({
      refusal: "BAD_LINE",
      chunkBytes: streamChunkBytes(store),
      feed: adder(store, block, options, tally)
    })), tally.absent;
  } finally {
    block.release();
  }
}

// js/src/store.js
var UNION = 0, INTERSECTION = 1, Store = class _Store {
  /** @type {Block[]} none once disposed */
  #parts = [];
  #segmentBytes = 2 ** limits.segmentShift;
  /** @type {import("./types.js").Shape | undefined} */
  #shape;
  /** @param {Place} header of the filter to make, with an empty payload */
  constructor(header) {
    this.byteLength = header.arena.core.payloadBytes(header.address);
    try {
      for (let index = 0; index * this.#segmentBytes < this.byteLength; index++) {
        let part = allocate(128 + this.#sizeOf(index));
        this.#parts.push(part), part.arena.copyIn(part.address, header, 48), part.arena.core.initPart(
          part.address,
          part.address + 128,
          index,
          limits.segmentShift
        );
      }
    } catch (error) {
      throw this.dispose(), error;
    }
  }
  /** @param {number} index of a segment */
  #sizeOf(index) {
    return Math.min(this.#segmentBytes, this.byteLength - index * this.#segmentBytes);
  }
  get disposed() {
    return this.#parts.length === 0;
  }
  /** This store, unless it was disposed. */
  live() {
    if (this.disposed) throw new FilterError("DISPOSED", "the filter was disposed");
    return this;
  }
  get parts() {
    return this.live().#parts;
  }
  /** Every part starts with the same header. */
  get header() {
    return this.parts[0];
  }
  get shape() {
    let { header } = this;
    return this.#shape ??= readShape(header), this.#shape;
  }
  /** It moves on with every change that would spoil a dump in progress. */
  get revision() {
    return this.header.arena.core.revision(this.header.address);
  }
  dispose() {
    for (let part of this.#parts.splice(0)) part.release();
  }
  /**
   * Adds or looks up digests. The first `count` answers hold until the next call.
   * @param {Arena} source with the digests in its DIGESTS
   * @param {number} count
   * @param {boolean} adding
   */
  probe(source, count, adding) {
    let { parts } = this, combined;
    for (let { arena, address } of parts) {
      arena.copyIn(69632, { arena: source, address: 69632 }, count * 16);
      let { core, answers } = arena;
      if ((adding ? core.addDigests : core.hasDigests)(address, 69632, count, 66560), parts.length === 1) return answers;
      combined ??= answers.slice(0, count);
      for (let i = 0; i < count; i++)
        combined[i] = adding ? combined[i] | answers[i] : combined[i] & answers[i];
    }
    return (
      /** @type {Uint8Array} */
      combined
    );
  }
  /** @param {Arena} source with one digest in its DIGESTS */
  count(source) {
    let smallest = 1 / 0;
    for (let { arena, address } of this.parts)
      arena.copyIn(69632, { arena: source, address: 69632 }, 16), smallest = Math.min(smallest, arena.check(arena.core.countDigest(address, 69632)));
    return smallest;
  }
  /** @param {Arena} source with one digest in its DIGESTS */
  remove(source) {
    if (this.count(source) === 0) return !1;
    for (let { arena, address } of this.parts) arena.core.removeDigest(address, 69632);
    return !0;
  }
  clear() {
    for (let { arena, address } of this.parts) arena.core.clear(address);
  }
  stats() {
    let last = this.header;
    return last.arena.at(65728, 16).fill(0), this.parts.forEach((part, index) => {
      part.arena.copyIn(65728, { arena: last.arena, address: 65728 }, 16), part.arena.core.tally(part.address, part.address + 128, this.#sizeOf(index), 65728), last = part;
    }), readStats(last);
  }
  /**
   * The stretches of a range of the payload that lie in one segment.
   * @param {number} start
   * @param {number} end
   * @param {number} [longest]
   */
  *#runs(start2, end, longest = 1 / 0) {
    for (let offset = start2, size = 0; offset < end; offset += size) {
      let part = this.parts[Math.floor(offset / this.#segmentBytes)], within = offset % this.#segmentBytes;
      size = Math.min(end - offset, this.#segmentBytes - within, longest), yield { part, offset, size, address: part.address + 128 + within };
    }
  }
  /**
   * @param {number} start in the payload
   * @param {Uint8Array} target
   */
  read(start2, target) {
    for (let { part, offset, size, address } of this.#runs(start2, start2 + target.length))
      target.set(part.arena.at(address, size), offset - start2);
  }
  /**
   * @param {number} start in the payload
   * @param {Uint8Array} source
   */
  write(start2, source) {
    for (let { part, offset, size, address } of this.#runs(start2, start2 + source.length))
      part.arena.bytes.set(source.subarray(offset - start2, offset - start2 + size), address);
  }
  clone() {
    let copy = new _Store(this.header);
    for (let { part, offset, size, address } of this.#runs(0, this.byteLength))
      copy.write(offset, part.arena.at(address, size));
    return copy;
  }
  /**
   * The runs of this payload, each with the same bytes of `other` in its arena's INPUT.
   * @param {Store} other
   */
  *#beside(other) {
    for (let run of this.#runs(0, this.byteLength, 65536))
      other.read(run.offset, run.part.arena.at(81920, run.size)), yield run;
  }
  /**
   * Why `other` cannot be combined with this, if it cannot.
   * @param {Store} other
   */
  mismatch(other) {
    let { arena, address } = this.header;
    return arena.core.checkCombinable(
      address,
      arena.copyIn(65664, other.header, 48)
    ) < 0 ? arena.failure() : void 0;
  }
  /**
   * @param {Store} other with no mismatch
   * @param {number} operation
   */
  combine(other, operation) {
    let otherHeader = other.header.arena.at(other.header.address, 48).slice();
    for (let { arena, address } of this.parts)
      arena.bytes.set(otherHeader, 65664), arena.core.combineHeaders(address, 65664, operation);
    this.#shape = void 0;
    for (let { part, address, size } of this.#beside(other))
      part.arena.core.combinePayload(part.address, address, 81920, size, operation);
  }
  /** @param {Store} other */
  equals(other) {
    if (this.mismatch(other)) return !1;
    for (let { part, address, size } of this.#beside(other))
      if (!part.arena.core.payloadEquals(address, 81920, size)) return !1;
    return !0;
  }
};

// js/src/load.js
var HAS_HEADER = 1, HAS_PIECE = 2, Loader = class {
  /** @type {Store | undefined} whole only when the last chunk has been fed */
  store;
  /**
   * @param {Place} decoder
   * @param {LoadOptions & { hex?: boolean }} options
   * @param {number | null} length
   */
  constructor(decoder, options, length) {
    this.decoder = decoder;
    let { arena, address } = decoder;
    arena.check(arena.core.startDecoder(address, writeOptions(arena, options), length ?? -1));
  }
  /** @type {import("./source.js").Feed} */
  feed = (chunk, isLast) => {
    let { arena, address } = this.decoder;
    for (arena.input.set(chunk), arena.core.feedDecoder(address, 81920, chunk.length, isLast ? 1 : 0); ; ) {
      let event = arena.check(arena.core.stepDecoder(address));
      if (event === HAS_HEADER)
        this.store = new Store(this.decoder);
      else if (event === HAS_PIECE) {
        let { offset, bytes } = pieceOf(this.decoder);
        this.store?.write(offset, bytes);
      } else
        return;
    }
  };
};
function load(bytes, options) {
  let loader = new Loader({ arena: anyArena(), address: 278528 }, options, bytes.length);
  try {
    return feedWhole(bytes, 65536, loader.feed), /** @type {Store} */
    loader.store;
  } catch (error) {
    throw loader.store?.dispose(), error;
  }
}
async function loadStream(source, options) {
  let decoder = allocate(69632), loader;
  try {
    return await feedSource(source, options, () => (loader = new Loader(decoder, options, sizeOfSource(source)), {
      refusal: "NOT_A_FILTER",
      chunkBytes: 65536,
      feed: loader.feed,
      totalBytes: () => fileBytesOf(decoder) || null
    })), /** @type {Store} */
    loader?.store;
  } catch (error) {
    throw loader?.store?.dispose(), error;
  } finally {
    decoder.release();
  }
}

// js/src/single.js
function makeKeyProber(arena) {
  let { probeClassic, probe } = arena.core, stageText = textStagerOf(arena);
  return (address, key, adding) => {
    let tag = typeof key == "string" ? stageText(key, 0) : stageOther(arena, key, 0);
    if (tag === -1) return -1;
    let answer = probeClassic(address, 81920, tag, adding);
    return answer >= 0 ? answer : arena.check(probe(address, 81920, tag, 147456, adding));
  };
}

// js/src/filter.js
var storeOf;
function filterOf(store) {
  return new Filter(
    /** @type {any} */
    store
  );
}
function plan(options) {
  let { bits, hashes, byteLength } = readShape(planHeader(options));
  return { bits, hashes, byteLength };
}
function createStore(options) {
  let header = planHeader(options);
  return header.arena.check(header.arena.core.checkLimit(65536, header.address)), new Store(header);
}
var Filter = class _Filter {
  /** @type {Store} */
  #store;
  /**
   * The arena of a live filter in one part, which answers for a key in a single call.
   * @type {import("./arena.js").Arena | null}
   */
  #arena;
  #address;
  static {
    storeOf = (filter, argument) => {
      if (filter instanceof _Filter) return filter.#store;
      throw badArgument(TypeError, argument, "a Filter", filter);
    };
  }
  /** @param {FilterOptions} options */
  constructor(options) {
    this.#store = options instanceof Store ? options : createStore(options);
    let { parts, header } = this.#store;
    this.#arena = parts.length === 1 ? header.arena : null, this.#address = header.address;
  }
  /**
   * A filter holding `keys`. With no `capacity` or `bits`, it is sized for their number.
   * @param {Keys} keys
   * @param {FilterOptions} [options]
   */
  static from(keys, options) {
    let given = readOptions(options, MAKING), list = keys;
    if (!given.capacity && !given.bits && !given.hashes) {
      planHeader({ ...given, capacity: 1 });
      let collected = collectKeys(keys);
      given.capacity = Math.max(1, collected.length), list = /** @type {Keys} */
      collected;
    }
    let filter = new _Filter(given);
    return filter.addAll(list), filter;
  }
  /**
   * A filter from a file's bytes. It shares nothing with them.
   * @param {Uint8Array | ArrayBuffer} bytes
   * @param {LoadOptions} [options]
   * @returns {Filter}
   */
  static load(bytes, options) {
    let view = asPlainBytes(bytes);
    if (!view) throw badArgument(TypeError, "bytes", "a Uint8Array or an ArrayBuffer", bytes);
    return filterOf(load(view, readOptions(options, LOADING)));
  }
  /**
   * @param {string} text
   * @param {LoadOptions} [options]
   * @returns {Filter}
   */
  static loadHex(text2, options) {
    if (typeof text2 != "string") throw badArgument(TypeError, "text", "a string", text2);
    let given = readOptions(options, LOADING);
    return filterOf(load(utf8Encoder.encode(text2), { ...given, hex: !0 }));
  }
  /**
   * Loads a file of any size as it arrives, with no second copy.
   * @param {Source} source
   * @param {LoadOptions & StreamOptions} [options]
   * @returns {Promise<Filter>}
   */
  static async loadStream(source, options) {
    return filterOf(await loadStream(source, readOptions(options, { ...LOADING, ...STREAMING })));
  }
  /** @returns {Kind} */
  get kind() {
    return this.#store.shape.kind;
  }
  /** @returns {KeyType | null} null after loading a format that does not store it */
  get keyType() {
    return this.#store.shape.keyType;
  }
  /** @returns {Scheme} */
  get scheme() {
    return this.#store.shape.scheme;
  }
  get bits() {
    return this.#store.shape.bits;
  }
  get hashes() {
    return this.#store.shape.hashes;
  }
  get seed() {
    return this.#store.shape.seed;
  }
  get capacity() {
    return this.#store.shape.capacity;
  }
  get errorRate() {
    return this.#store.shape.errorRate;
  }
  /** The size of the payload. */
  get byteLength() {
    return this.#store.shape.byteLength;
  }
  /**
   * @param {Key} key
   * @returns {boolean} whether the key was absent before
   */
  add(key) {
    return this.#probe(key, 1) === 1;
  }
  /**
   * @param {Key} key
   * @returns {boolean} false: certainly absent; true: probably present
   */
  has(key) {
    return this.#probe(key, 0) === 1;
  }
  /**
   * @param {Key} key
   * @param {0 | 1} adding
   */
  #probe(key, adding) {
    let arena = this.#arena;
    if (arena !== null) {
      arena.probeKey ??= makeKeyProber(arena);
      let answer = arena.probeKey(this.#address, key, adding);
      if (answer !== -1) return answer;
    }
    return this.#store.probe(digestKey(this.#store.header, key), 1, adding === 1)[0];
  }
  /**
   * At a bad key it throws, with the keys before it added.
   * @param {Keys} keys
   * @returns {number} how many were absent before
   */
  addAll(keys) {
    let store = this.#store.live(), absent = 0;
    return digestKeys(store, keys, (arena, count) => {
      absent += countOnes(store.probe(arena, count, !0), count);
    }), absent;
  }
  /**
   * @param {Keys} keys
   * @returns {Uint8Array} 1 or 0 for each key
   */
  hasEach(keys) {
    let store = this.#store.live(), isIndexed = Array.isArray(keys) || ArrayBuffer.isView(keys), all = new Answers(new Uint8Array(isIndexed ? (
      /** @type {Key[]} */
      keys.length
    ) : 0)), done = 0;
    return digestKeys(store, keys, (arena, count) => {
      all.set(done, store.probe(arena, count, !1), count), done += count;
    }), done === all.space.length ? all.space : all.copy(done);
  }
  /**
   * Adds a list with a key a line.
   * @param {string | Uint8Array} text
   * @param {LineOptions} [options]
   * @returns {number} how many keys were absent before
   */
  addLines(text2, options) {
    return addLines(this.#store, text2, readOptions(options, LISTING));
  }
  /**
   * @param {string | Uint8Array} text
   * @param {LineOptions} [options]
   * @returns {Uint8Array} 1 or 0 for each line; 0 for a blank one
   */
  hasLines(text2, options) {
    return hasLines(this.#store, text2, readOptions(options, LISTING));
  }
  /**
   * `addLines` for a list of any size that arrives in chunks.
   * @param {Source} source
   * @param {LineOptions & StreamOptions} [options]
   * @returns {Promise<number>}
   */
  async addStream(source, options) {
    return addStream(this.#store, source, readOptions(options, { ...LISTING, ...STREAMING }));
  }
  /**
   * For counting filters. Remove only keys that were added: any other can take a real one along.
   * @param {Key} key
   * @returns {boolean} whether it was present
   */
  remove(key) {
    return this.#store.remove(digestKey(this.#store.header, key));
  }
  /**
   * For counting filters: the smallest of the key's counters, up to 255.
   * @param {Key} key
   * @returns {number}
   */
  count(key) {
    return this.#store.count(digestKey(this.#store.header, key));
  }
  /**
   * A new filter with the keys of both.
   * @param {Filter} other
   * @returns {Filter}
   */
  union(other) {
    return filterOf(this.#combine(other, UNION, !1));
  }
  /**
   * A new filter with the keys that are in both.
   * @param {Filter} other
   * @returns {Filter}
   */
  intersection(other) {
    return filterOf(this.#combine(other, INTERSECTION, !1));
  }
  /**
   * The union, in place.
   * @param {Filter} other
   */
  merge(other) {
    return this.#combine(other, UNION, !0), this;
  }
  /**
   * @param {Filter} other
   * @param {number} operation
   * @param {boolean} inPlace
   */
  #combine(other, operation, inPlace) {
    let otherStore = storeOf(other, "other"), mismatch = this.#store.mismatch(otherStore);
    if (mismatch) throw mismatch;
    let target = inPlace ? this.#store : this.#store.clone();
    return target.combine(otherStore, operation), target;
  }
  /** @returns {Filter} */
  clone() {
    return filterOf(this.#store.clone());
  }
  clear() {
    this.#store.clear();
  }
  /**
   * Whether the two can be combined, and have the same payload.
   * @param {Filter} other
   * @returns {boolean}
   */
  equals(other) {
    return this.#store.equals(storeOf(other, "other"));
  }
  /** @returns {Stats} */
  stats() {
    return this.#store.stats();
  }
  /**
   * @param {DumpOptions} [options]
   * @returns {Uint8Array<ArrayBuffer>}
   */
  dump(options) {
    return dump(this.#store, readOptions(options, DUMPING));
  }
  /**
   * @param {DumpOptions} [options]
   * @returns {string}
   */
  dumpHex(options) {
    return dumpHex(this.#store, readOptions(options, DUMPING));
  }
  /**
   * A dump of any size, with every key added before the call. Keys may be added while it runs,
   * but a `clear`, or any change to a counting filter, ends it with MODIFIED.
   * @param {DumpOptions} [options]
   * @returns {ReadableStream<Uint8Array<ArrayBuffer>>}
   */
  dumpStream(options) {
    return dumpStream(this.#store, readOptions(options, DUMPING)).stream;
  }
  /** Optional: lets go of the memory now. Any later use is DISPOSED. */
  dispose() {
    this.#arena = null, this.#store.dispose();
  }
  [Symbol.dispose]() {
    this.dispose();
  }
  /** @returns {Omit<Shape, "seed"> & { seed: string }} the properties, with `seed` in decimal */
  toJSON() {
    return { ...this.#store.shape, seed: `${this.seed}` };
  }
  /**
   * @param {number} _depth
   * @param {object} options
   * @param {(value: unknown, options: object) => string} inspect
   */
  [/* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom")](_depth, options, inspect) {
    return `Filter ${inspect(this.#store.disposed ? { disposed: !0 } : this.#store.shape, options)}`;
  }
};
export {
  Answers,
  DIGESTS,
  DIGEST_BYTES,
  DUMPING,
  Filter,
  FilterError,
  HEADER,
  HEADER_BYTES,
  INPUT,
  INPUT_BYTES,
  JOB,
  LOADING,
  OPTIONS,
  ROOM,
  STREAMING,
  Store,
  TALLY,
  TALLY_BYTES,
  allocate,
  anyArena,
  asIndexed,
  badArgument,
  digestKey,
  digestKeys,
  digestListed,
  dumpStream,
  filterOf,
  pieceOf,
  plan,
  planHeader,
  readOptions,
  readShape,
  readStats,
  storeOf,
  unlessAborted,
  useModule,
  writeOptions
};
