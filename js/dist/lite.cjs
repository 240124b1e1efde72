"use strict";
var { TextDecoder, TextEncoder } = globalThis.TextEncoder ? globalThis : module.require("node:util");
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

// js/src/lite.js
var lite_exports = {};
__export(lite_exports, {
  load: () => load,
  open: () => open
});
module.exports = __toCommonJS(lite_exports);

// js/src/base/errors.js
var FilterError = class extends Error {
  /**
   * Makes an error as isobloom throws it, for a wrapper or a test.
   * @param {FilterErrorCode} code
   * @param {string} message
   * @param {{ cause?: unknown } & ErrorFacts} [options]
   */
  constructor(code, message, options) {
    super(message, options), this.name = "FilterError", this.code = code, options?.reason && (this.reason = options.reason), options?.option && (this.option = options.option), options?.line && (this.line = options.line), options?.offset !== void 0 && (this.offset = options.offset);
  }
};
function classOf(value) {
  return Object.prototype.toString.call(value).slice(8, -1);
}

// js/src/base/bytes.js
function isUint8Array(value) {
  return value instanceof Uint8Array || ArrayBuffer.isView(value) && classOf(value) === "Uint8Array";
}
function asBytes(value) {
  return isUint8Array(value) ? value : classOf(value) === "ArrayBuffer" ? new Uint8Array(
    /** @type {ArrayBuffer} */
    value
  ) : void 0;
}
var encoder;
function encodeKey(key, badKey2) {
  if (typeof key == "number" || typeof key == "bigint") {
    let isNumber = typeof key == "number";
    if (isNumber ? !Number.isSafeInteger(key) : key < -(2 ** 63) || key >= 2 ** 64)
      throw badKey2(RangeError, isNumber ? "a safe integer" : "from -2^63 to 2^64-1", key);
    return [new Uint8Array(BigInt64Array.of(BigInt(key)).buffer), key < 0 ? 34 : 35];
  }
  encoder ??= new TextEncoder();
  let isText = typeof key == "string", bytes = isText ? encoder.encode(key.slice(0, 16777217)) : asBytes(key);
  if (!bytes) throw badKey2(TypeError, "a string, an integer or bytes", key);
  if (bytes.length > 16777216) throw badKey2(RangeError, "at most 16 MiB", key);
  return [bytes, bytes.length * 4 + (isText ? 0 : 1)];
}

// js/dist/lite-core.js
function instantiate(l0) {
  function h0(Y) {
    var q = Y.env, _0 = q.memory, Z = _0.buffer, y = new Int8Array(Z), i = new Int32Array(Z), b = new Uint8Array(Z), M = new Uint16Array(Z), N = new Uint32Array(Z), d0 = new Float64Array(Z), X = Math.imul, w0 = Y.host, v0 = w0.describe, Z0 = q.setTempRet0, w = 36944, k = 0;
    function v(f) {
      return k = b[f + 4 | 0] | b[f + 5 | 0] << 8 | (b[f + 6 | 0] << 16 | b[f + 7 | 0] << 24), b[f | 0] | b[f + 1 | 0] << 8 | (b[f + 2 | 0] << 16 | b[f + 3 | 0] << 24);
    }
    function x(f, r) {
      var e = 0;
      e = w - 16 | 0, w = e, i[e + 12 >> 2] = r, v0(f | 0, r | 0), w = e + 16 | 0;
    }
    function A(f, r) {
      var e = 0, u = 0, a = 0;
      return e = w - 16 | 0, w = e, i[e + 8 >> 2] = 0, i[e + 12 >> 2] = 0, u = i[f + 8 >> 2], a = u + r | 0, a >>> 0 <= N[f + 4 >> 2] && B(e + 8 | 0, i[f >> 2] + u | 0, r), i[f + 8 >> 2] = a, f = v(e + 8 | 0), w = e + 16 | 0, f;
    }
    function E(f, r, e, u) {
      var a = 0, t = 0, n = 0, o = 0, c = 0;
      return n = v(f), a = k, o = v(f + 8 | 0), c = k, t = v(r) + e | 0, f = k + u | 0, a = (e >>> 0 > t >>> 0 ? f + 1 | 0 : f) ^ a, f = v(r + 8 | 0), f0(t ^ n, a, f - e ^ o, c ^ k - ((f >>> 0 < e >>> 0) + u | 0));
    }
    function F(f) {
      return b[f | 0] | b[f + 1 | 0] << 8 | (b[f + 2 | 0] << 16 | b[f + 3 | 0] << 24);
    }
    function B(f, r, e) {
      var u = 0;
      if (e) for (u = f; y[u | 0] = b[r | 0], u = u + 1 | 0, r = r + 1 | 0, e = e - 1 | 0, !!e; ) ;
      return f;
    }
    function I(f, r, e, u, a) {
      var t = 0, n = 0, o = 0, c = 0;
      n = f, o = u, t = e, u = 0, c = _(o, 0, e, u), f = k, e = 0, t = _(a, e, t, 0), f = f + t | 0, u = k, u = f >>> 0 < t >>> 0 ? u + 1 | 0 : u, t = f, e = r, f = _(a, 0, r, 0) + c | 0, r = k, a = f, o = _(e, 0, o, 0), f = f >>> 0 < c >>> 0 ? r + 1 | 0 : r, r = k, e = r + a | 0, f = r >>> 0 > e >>> 0 ? f + 1 | 0 : f, r = f + t | 0, u = r >>> 0 < f >>> 0 ? u + 1 | 0 : u, i[n + 8 >> 2] = r, i[n + 12 >> 2] = u, i[n >> 2] = o, i[n + 4 >> 2] = e;
    }
    function L(f, r) {
      return r = _(r >>> 1 ^ f, r, 668265295, -1028477379), f = k, r = _(((f & 536870911) << 3 | r >>> 29) ^ r, f ^ f >>> 29, -1640531463, 374761393), f = k, k = f, f ^ r;
    }
    function D(f, r, e, u, a, t, n) {
      var o = 0, c = 0, s = 0, l = 0, h = 0;
      s = E(e, a, t, n), l = k, h = v(u), o = k, c = v(u + 8 | 0), h = c + h | 0, o = o + k | 0, o = h >>> 0 < c >>> 0 ? o + 1 | 0 : o, l = l + i[r + 4 >> 2] | 0, c = i[r >> 2], s = c + s | 0, i[r >> 2] = s ^ h, i[r + 4 >> 2] = (s >>> 0 < c >>> 0 ? l + 1 | 0 : l) ^ o, n = E(u, a + 16 | 0, t, n), t = k, u = r, a = v(e), r = k, o = a, a = v(e + 8 | 0), e = o + a | 0, r = r + k | 0, r = e >>> 0 < a >>> 0 ? r + 1 | 0 : r, o = t + i[u + 12 >> 2] | 0, a = i[u + 8 >> 2], n = a + n | 0, e = n ^ e, i[u + 8 >> 2] = e, r = (a >>> 0 > n >>> 0 ? o + 1 | 0 : o) ^ r, i[u + 12 >> 2] = r, i[f + 8 >> 2] = e, i[f + 12 >> 2] = r, r = i[u + 4 >> 2], i[f >> 2] = i[u >> 2], i[f + 4 >> 2] = r;
    }
    function S(f, r) {
      var e = 0, u = 0, a = 0, t = 0, n = 0, o = 0, c = 0;
      o = w + -64 | 0, w = o;
      u: {
        if (r >>> 0 <= 128) {
          for (c = f + r | 0, t = r - 1 >>> 5 | 0, u = _(r, 0, -2048144761, -1640531535), e = k; r = t, t = r << 4, n = r << 5, a = E(t + f | 0, n + 2368 | 0, 0, 0) + u | 0, e = k + e | 0, e = u >>> 0 > a >>> 0 ? e + 1 | 0 : e, u = a, a = E((c - t | 0) - 16 | 0, n + 2384 | 0, 0, 0), u = u + a | 0, e = e + k | 0, e = u >>> 0 < a >>> 0 ? e + 1 | 0 : e, t = r - 1 | 0, !!r; ) ;
          r = _(e >>> 5 ^ u, e, -1640531463, 374761361), f = k, r = r ^ f;
          break u;
        }
        if (r >>> 0 <= 240) {
          for (u = _(r, 0, -2048144761, -1640531535), e = k; ; ) {
            if ((t | 0) != 8) {
              a = t << 4, a = E(a + f | 0, a + 2368 | 0, 0, 0) + u | 0, e = k + e | 0, e = u >>> 0 > a >>> 0 ? e + 1 | 0 : e, u = a, t = t + 1 | 0;
              continue;
            }
            break;
          }
          for (t = 8, a = r >>> 4 | 0, c = a >>> 0 <= 8 ? 8 : a, a = _(e >>> 5 ^ u, e, -1640531463, 374761361), u = k, a = a ^ u, n = u, u = E((f + r | 0) - 16 | 0, 2487, 0, 0), e = k; ; ) {
            if ((t | 0) != (c | 0)) {
              r = t << 4, r = E(r + f | 0, r + 2243 | 0, 0, 0) + u | 0, e = k + e | 0, e = r >>> 0 < u >>> 0 ? e + 1 | 0 : e, u = r, t = t + 1 | 0;
              continue;
            }
            break;
          }
          f = e + n | 0, r = u + a | 0, f = r >>> 0 < a >>> 0 ? f + 1 | 0 : f, e = _(f >>> 5 ^ r, f, -1640531463, 374761361), r = k, u = r, r = r ^ e, f = u;
          break u;
        }
        e = B(o, 2560, 64), n0(e, f, r, 2368), r = o0(e, 2368, r), f = k;
      }
      return w = o - -64 | 0, k = f, r;
    }
    function C(f, r) {
      var e = 0;
      return f = _(i[1032], i[1033], W(f, r), k), e = i[1036], r = f + e | 0, f = k, k = r >>> 0 < e >>> 0 ? f + 1 | 0 : f, r;
    }
    function J(f) {
      var r = 0;
      r = w - 16 | 0, w = r, i[r >> 2] = f, x(1348, r), w = r + 16 | 0;
    }
    function j(f, r) {
      var e = 0, u = 0, a = 0, t = 0, n = 0, o = 0, c = 0, s = 0;
      u = w - 32 | 0, w = u;
      u: {
        e: {
          if (!$(f, r, 2280)) {
            for (; ; ) {
              if ((e | 0) != 4) {
                if (a = X(e, 5), e = e + 1 | 0, ($(f, r, a + 2304 | 0) | 0) != 2) continue;
                break e;
              }
              break;
            }
            f = b[f | 0], i[u >> 2] = (f | 0) == 60 ? 1281 : (f | 0) == 31 ? 1228 : 2046, x(1692, u), f = 3;
            break u;
          }
          i[u + 28 >> 2] = 8, i[u + 20 >> 2] = f, i[u + 24 >> 2] = r;
          c: {
            a: {
              f: {
                r: {
                  if (r >>> 0 < 64) break r;
                  if (a = u + 20 | 0, (A(a, 2) | 0) != 1) break e;
                  b: {
                    if (e = a0(i[u + 20 >> 2], 64), e) break b;
                    for (t = A(a, 1), e = 56, f = 4080; y[f | 0] = 0, f = f + 1 | 0, e = e - 1 | 0, !!e; ) ;
                    y[4136] = t, y[4137] = 0, y[4138] = 0, y[4139] = 0, y[4140] = 0, y[4140] = 0, y[4141] = 0, y[4142] = 0, y[4143] = 0, f = u + 20 | 0, y[4138] = A(f, 1), y[4139] = A(f, 1), y[4137] = A(f, 1), e = A(f, 1), y[4140] = A(f, 1), i[1020] = A(a, 8), i[1021] = k, i[1022] = A(f, 8), i[1023] = k, i[1024] = A(f, 8), i[1025] = k, i[1026] = A(f, 8), i[1027] = k, a = A(f, 8), f = k, i[u + 28 >> 2] = 64;
                    t: switch (t = b[4136], t - 1 | 0) {
                      case 0:
                      case 3:
                        break t;
                      default:
                        break e;
                    }
                    if (b[4138] != 1 | b[4137] > 5 || (n = e & 1, y[4141] = n, o = (e & 4) >>> 2 & (t | 0) == 4, y[4143] = o, s = e & 255, e = b[4140], (s | 0) != ((e ? ((i[1020] & 63) != 0) << 1 : 0) | (o ? 4 : 0) | n) | e)) break e;
                    if (e = f - 2097152 | 0, (e | 0) == -2097153 & (a | 0) != -1 | e >>> 0 < 4292870143) break a;
                    if (e = (f | 0) == 1073741824 | f >>> 0 > 1073741824, i[1028] = e ? 0 : a, i[1029] = e ? 1073741824 : f, (t | 0) != 4) break f;
                    if (N[u + 24 >> 2] < 88) break r;
                    if (e = a0(i[u + 20 >> 2], 88), e) break b;
                    i[1030] = A(u + 20 | 0, 8), i[1031] = k, i[1032] = A(u + 20 | 0, 8), i[1033] = k, i[u + 28 >> 2] = 88;
                    break f;
                  }
                  switch (e | 0) {
                    case 0:
                      break f;
                    case 4:
                      break r;
                    default:
                      break a;
                  }
                }
                J(r), f = 4;
                break u;
              }
              if (b[4141] & b[4137] != 1 | b[4138] != 1 | N[1025] > 2097151 || (c = d0[513], !(c >= 0) | !(c < 1))) break a;
              f: {
                r: {
                  b: {
                    if (b[4136] == 4) {
                      if (a = i[1033], f = i[1032], r = a - (f >>> 0 < 17) | 0, f & 7 | (!r & f - 17 >>> 0 > 16367 | r)) break r;
                      e = i[1020], r = i[1021];
                      t: {
                        if (b[4143] == 1) {
                          if (!e & (r | 0) == 2 | r >>> 0 < 2) break t;
                          break r;
                        }
                        if (!r & e >>> 0 < 33554433) break t;
                        if (t = s0(f, a), n = k, !n & t >>> 0 > 1 | n) break r;
                      }
                      if (r - (!e + 65536 | 0) >>> 0 < 4294901760 || T0(e, r, f << 3, a << 3 | f >>> 29) | k) break r;
                      if (f = 0, b[4139] == 1) break b;
                      break r;
                    }
                    if (i[1021] - (!i[1020] + 65536 | 0) >>> 0 < 4294901760) break r;
                    f = b[4139] ? 0 : 5;
                  }
                  break f;
                }
                f = 5;
              }
              if (!f) break c;
            }
            i[u + 16 >> 2] = 1738, x(1793, u + 16 | 0), f = 5;
            break u;
          }
          i[1036] = i[u + 28 >> 2], f = 0;
          break u;
        }
        x(2155, 0), f = 6;
      }
      return w = u + 32 | 0, f;
    }
    function W(f, r) {
      var e = 0, u = 0, a = 0, t = 0, n = 0;
      return a = f, e = i[1021], u = e >>> 3 | 0, e = z((e & 7) << 29 | i[1020] >>> 3, u, i[1032], i[1033]), n = k, _(f, 0, e, 0), f = k, u = 0, e = _(r, u, e, 0), t = f + e | 0, f = k, f = e >>> 0 > t >>> 0 ? f + 1 | 0 : f, e = r, r = f, u = n, f = _(e, 0, u, 0), r = r + f | 0, e = k, a = _(u, 0, a, 0) + t | 0, u = k, f = f >>> 0 > r >>> 0 ? e + 1 | 0 : e, u = a >>> 0 < t >>> 0 ? u + 1 | 0 : u, r = r + u | 0, k = u >>> 0 > r >>> 0 ? f + 1 | 0 : f, r;
    }
    function $(f, r, e) {
      for (var u = 0, a = 0; ; ) {
        if (a = b[e + u | 0], !(!a | r >>> 0 <= u >>> 0 | b[f + u | 0] != (a | 0))) {
          u = u + 1 | 0;
          continue;
        }
        break;
      }
      return a ? (r | 0) == (u | 0) : 2;
    }
    function u0(f, r, e, u, a) {
      var t = 0, n = 0, o = 0, c = 0, s = 0, l = 0, h = 0, d = 0, m = 0, p = 0, H = 0, g = 0, T = 0, P = 0, U = 0, O = 0, R = 0, G = 0, K = 0, Q = 0, V = 0;
      c = w - 112 | 0, w = c, g = b[4143], o = (g | 0) == 1 ? b[a + 9 | 0] << 11 | b[a + 8 | 0] << 3 : 0, m = b[a + 12 | 0] | b[a + 13 | 0] << 8;
      u: {
        if (m >>> 0 < 3) break u;
        for (G = i[1032], n = c, p = _(e, u, 2135587861, -1640531527), P = k, K = P ^ r, Q = f ^ p, e = _(b[a + 14 | 0] | b[a + 15 | 0] << 8, 0, 2135587861, -1640531527), u = Q + e | 0, t = K + k | 0, e = e >>> 0 > u >>> 0 ? t + 1 | 0 : t, e = _(e ^ u, e, 484763065, -1084733587), u = k, t = u >>> 29 | 0, u = _(((u & 536870911) << 3 | e >>> 29) ^ e, u ^ t, 321982955, -1798288965), e = k, i[n + 40 >> 2] = u ^ e, u = n, h = f | 1, n = h, d = m << 6, _(e, 0, d - 32 | 0, 0), e = k, s = (e | 0) == 48 | e >>> 0 > 48 ? e - 48 | 0 : 0, e = d - 129 | 0, e = e >>> 0 > s >>> 0 ? s : e, H = e & 63, V = H, d = H & 31, H >>> 0 >= 32 ? (s = n << d, n = 0) : (s = (1 << d) - 1 & n >>> 32 - d | r << d, n = n << d), i[u + 16 >> 2] = n, i[u + 20 >> 2] = s, T = e >>> 6 | 0, i[u + 44 >> 2] = T, U = G - 16 | 0, e = U - o | 0, n = (e >>> 0 <= U >>> 0 ? e : 0) >>> 3 | 0, e = m << 5, e = e >>> 0 > n >>> 0 ? n : e, O = (e >>> 0) / (m >>> 0) | 0, m = (X(O, m) - e | 0) + m | 0, o = (m >>> 0 <= T >>> 0) + O | 0, i[u + 48 >> 2] = o, e = P >>> 1 | 0, s = H ^ 63, H = s, d = (P & 1) << 31 | p >>> 1, n = d, t = s & 31, (s & 63) >>> 0 >= 32 ? n = e >>> t | 0 : (R = e >>> t | 0, n = ((1 << t) - 1 & e) << 32 - t | n >>> t), i[u + 32 >> 2] = n, i[u + 36 >> 2] = R, u = V & 31, V >>> 0 >= 32 ? (s = p << u, n = 0) : (s = (1 << u) - 1 & p >>> 32 - u | P << u, n = p << u), u = s, t = r >>> 1 | 0, s = (r & 1) << 31 | f >>> 1, f = t, t = H & 31, (H & 63) >>> 0 >= 32 ? (R = 0, t = f >>> t | 0) : (R = f >>> t | 0, t = ((1 << t) - 1 & f) << 32 - t | s >>> t), i[c + 24 >> 2] = t | n, i[c + 28 >> 2] = u | R, u = T - m | 0, u = (a + (X(T, O) + (u >>> 0 <= T >>> 0 ? u : 0) << 3) | 0) + 16 | 0, i[c >> 2] = u, u = u + (o << 3) | 0, i[c + 4 >> 2] = u, i[c + 8 >> 2] = u + (O + (m >>> 0 <= T + 1 >>> 0) << 3); ; ) {
          e: {
            if ((o | 0) == (l | 0)) {
              l = o;
              break e;
            }
            if (!r0(c, l)) break e;
            l = l + 1 | 0;
            continue;
          }
          break;
        }
        if (n = (o | 0) == (l | 0), !g | (o | 0) != (l | 0) || (n = 0, u = b[a + 9 | 0] << 11 | b[a + 8 | 0] << 3, g = u >>> 0 < U >>> 0 ? u : U, g >>> 0 < 24)) break u;
        n = c, u = _(b[a + 10 | 0] | b[a + 11 | 0] << 8, 0, 2135587861, -1640531527), t = u + Q | 0, o = K + k | 0, u = (u >>> 0 > t >>> 0 ? o + 1 | 0 : o) + 2042199882 | 0, o = t + 2081751040 | 0, u = o >>> 0 < 2081751040 ? u + 1 | 0 : u, t = _(u ^ o, u, 484763065, -1084733587), o = k, u = o >>> 29 | 0, u = _(((o & 536870911) << 3 | t >>> 29) ^ t, u ^ o, 321982955, -1798288965), t = k, i[n + 96 >> 2] = u ^ t, u = h, h = g << 3 & 4194240, _(t, 0, h - 32 | 0, 0), t = k, o = (t | 0) == 48 | t >>> 0 > 48 ? t - 48 | 0 : 0, t = h - 129 | 0, o = t >>> 0 > o >>> 0 ? o : t, h = o & 63, l = h & 31, h >>> 0 >= 32 ? (t = u << l, r = 0) : (t = (1 << l) - 1 & u >>> 32 - l | r << l, r = u << l), i[n + 72 >> 2] = r, i[n + 76 >> 2] = t, r = n, n = h ^ 63, u = n & 31, (n & 63) >>> 0 >= 32 ? (t = 0, e = e >>> u | 0) : (t = e >>> u | 0, e = ((1 << u) - 1 & e) << 32 - u | d >>> u), i[r + 88 >> 2] = e, i[r + 92 >> 2] = t, r = h & 31, e = n & 31, (h & 63) >>> 0 >= 32 ? (u = p << r, r = 0) : (u = (1 << r) - 1 & p >>> 32 - r | P << r, r = p << r), (n & 63) >>> 0 >= 32 ? (t = 0, f = f >>> e | 0) : (t = f >>> e | 0, f = ((1 << e) - 1 & f) << 32 - e | s >>> e), i[c + 80 >> 2] = r | f, i[c + 84 >> 2] = u | t, f = (a + (G - g | 0) | 0) + (o >>> 3 & 536870904) | 0, i[c + 56 >> 2] = f, i[c + 64 >> 2] = f + 16, i[c + 60 >> 2] = f + 8, n = r0(c + 56 | 0, 0);
      }
      return w = c + 112 | 0, n;
    }
    function e0(f) {
      var r = 0;
      return r = f - 48 | 0, r >>> 0 >= 10 && (f = f | 32, r = f - 97 >>> 0 >= 6 ? -1 : f - 87 | 0), r;
    }
    function r0(f, r) {
      var e = 0, u = 0, a = 0, t = 0;
      return e = r << 3, u = v(e + i[f >> 2] | 0), a = k, r = i[f + 40 >> 2] >>> r | 0, t = i[f + 28 >> 2], u = i[f + 24 >> 2] & v(i[f + 4 >> 2] + e | 0) ^ u & i[f + 16 >> 2], a = t & k ^ a & i[f + 20 >> 2], t = i[f + 36 >> 2], !((s0(u ^ i[f + 32 >> 2] & v(i[f + 8 >> 2] + e | 0), a ^ t & k) ^ r) & 1);
    }
    function i0(f, r, e) {
      for (var u = 0, a = 0, t = 0; ; ) {
        u: {
          if ((r | 0) == (u | 0)) {
            u = r;
            break u;
          }
          if (a = e0(b[f + u | 0]), (a | 0) == -1) break u;
          t = a | t << 4, e && (y[e + (u >>> 1 | 0) | 0] = t), u = u + 1 | 0;
          continue;
        }
        break;
      }
      return r >>> 0 <= u >>> 0;
    }
    function a0(f, r) {
      var e = 0, u = 0;
      return r = r - 8 | 0, e = v(r + f | 0), u = k, f = S(f, r), r = w - 16 | 0, w = r, w = r + 16 | 0, (f | 0) == (e | 0) & (u | 0) == (k | 0) ? 0 : 5;
    }
    function z(f, r, e, u) {
      f = f | 0, r = r | 0, e = e | 0, u = u | 0;
      for (var a = 0, t = 0, n = 0, o = 0, c = 0, s = 0; ; ) {
        if ((o | 0) != 64) {
          a = s, t = t << 1 | a >>> 31, n = a << 1 | r >>> 31, a = (u | 0) == (t | 0) & n >>> 0 >= e >>> 0 | u >>> 0 < t >>> 0, c = a ? e : 0, s = n - c | 0, t = t - ((n >>> 0 < c >>> 0) + (a ? u : 0) | 0) | 0, r = r << 1 | f >>> 31, f = f << 1 | a, o = o + 1 | 0;
          continue;
        }
        break;
      }
      return k = r, f | 0;
    }
    function f0(f, r, e, u) {
      var a = 0;
      return a = w - 16 | 0, w = a, I(a, f, r, e, u), w = a + 16 | 0, k = i[a + 12 >> 2] ^ i[a + 4 >> 2], i[a >> 2] ^ i[a + 8 >> 2];
    }
    function t0(f, r, e, u) {
      for (var a = 0, t = 0, n = 0; ; ) {
        if ((t | 0) != 4) {
          a = t << 4, n = a + r | 0, a = f + a | 0, a = f0(v(n) ^ i[a >> 2], k ^ i[a + 4 >> 2], v(n + 8 | 0) ^ i[a + 8 >> 2], k ^ i[a + 12 >> 2]) + e | 0, u = k + u | 0, u = e >>> 0 > a >>> 0 ? u + 1 | 0 : u, e = a, t = t + 1 | 0;
          continue;
        }
        break;
      }
      return r = _(u >>> 5 ^ e, u, -1640531463, 374761361), f = k, k = f, f ^ r;
    }
    function n0(f, r, e, u) {
      var a = 0, t = 0, n = 0, o = 0, c = 0, s = 0, l = 0, h = 0;
      for (s = u + 128 | 0, o = e - 1 | 0, l = o >>> 10 | 0; ; ) {
        if ((c | 0) != (l | 0)) {
          for (k0(f, r + (c << 10) | 0, u, 16), t = 0; ; ) {
            if ((t | 0) != 8) {
              a = t << 3, n = a + f | 0, a = v(a + s | 0), h = a, a = i[n + 4 >> 2], i[n >> 2] = _(i[n >> 2] ^ (h ^ a >>> 15), k ^ a, -1640531535, 0), i[n + 4 >> 2] = k, t = t + 1 | 0;
              continue;
            }
            break;
          }
          c = c + 1 | 0;
          continue;
        }
        break;
      }
      k0(f, r + (o & -1024) | 0, u, o >>> 6 & 15), c0(f, (r + e | 0) + -64 | 0, u + 121 | 0);
    }
    function b0(f, r, e, u) {
      var a = 0;
      a = w + -64 | 0, w = a, a = B(a, 2560, 64), n0(a, r, e, u), i[f >> 2] = o0(a, u, e), i[f + 4 >> 2] = k, i[f + 8 >> 2] = t0(a, u + 117 | 0, _(e, 0, 668265295, -1028477379) ^ -1, k ^ -1), i[f + 12 >> 2] = k, w = a - -64 | 0;
    }
    function o0(f, r, e) {
      return t0(f, r + 11 | 0, _(e, 0, -2048144761, -1640531535), k);
    }
    function k0(f, r, e, u) {
      for (var a = 0; ; ) {
        if ((u | 0) != (a | 0)) {
          c0(f, r + (a << 6) | 0, e + (a << 3) | 0), a = a + 1 | 0;
          continue;
        }
        break;
      }
    }
    function c0(f, r, e) {
      for (var u = 0, a = 0, t = 0, n = 0, o = 0, c = 0, s = 0, l = 0, h = 0; ; ) {
        if ((o | 0) != 8) {
          a = o << 3, t = v(a + r | 0), n = k, h = v(e + a | 0), u = f + ((o ^ 1) << 3) | 0, s = u, l = i[u >> 2], c = l + t | 0, u = n + i[u + 4 >> 2] | 0, i[s >> 2] = c, i[s + 4 >> 2] = c >>> 0 < l >>> 0 ? u + 1 | 0 : u, u = f + a | 0, a = u, c = i[u + 4 >> 2], u = i[u >> 2], n = _(n ^ k, 0, t ^ h, 0), t = u + n | 0, u = c + k | 0, i[a >> 2] = t, i[a + 4 >> 2] = t >>> 0 < n >>> 0 ? u + 1 | 0 : u, o = o + 1 | 0;
          continue;
        }
        break;
      }
    }
    function y0(f) {
      return f = f | 0, +(+(C(b[f + 8 | 0] | b[f + 9 | 0] << 8 | (b[f + 10 | 0] << 16 | b[f + 11 | 0] << 24), b[f + 12 | 0] | b[f + 13 | 0] << 8 | (b[f + 14 | 0] << 16 | b[f + 15 | 0] << 24)) >>> 0) + +(k >>> 0) * 4294967296);
    }
    function m0(f, r) {
      return f = f | 0, r = r | 0, u0(b[f | 0] | b[f + 1 | 0] << 8 | (b[f + 2 | 0] << 16 | b[f + 3 | 0] << 24), b[f + 4 | 0] | b[f + 5 | 0] << 8 | (b[f + 6 | 0] << 16 | b[f + 7 | 0] << 24), b[f + 8 | 0] | b[f + 9 | 0] << 8 | (b[f + 10 | 0] << 16 | b[f + 11 | 0] << 24), b[f + 12 | 0] | b[f + 13 | 0] << 8 | (b[f + 14 | 0] << 16 | b[f + 15 | 0] << 24), r) | 0;
    }
    function p0() {
      return i[1032];
    }
    function x0(f, r) {
      f = f | 0, r = r | 0;
      var e = 0;
      e = w - 16 | 0, w = e, r = j(f, r);
      u: {
        if (r || (r = 0, f = b[4136], (f | 0) == 4)) break u;
        i[e >> 2] = (f | 0) == 1 ? 1913 : 0, x(1840, e), r = 6;
      }
      return w = e + 16 | 0, i[(r << 2) + 1024 >> 2];
    }
    function H0() {
      return 4080;
    }
    function A0(f, r) {
      f = f | 0, r = r | 0;
      var e = 0, u = 0, a = 0, t = 0, n = 0, o = 0, c = 0;
      a = w - 48 | 0, w = a, e = j(f, r);
      u: {
        if (e) break u;
        u = i[1020], o = u, e = i[1021], c = e, t = u + 7 | 0, e = t >>> 0 < 7 ? e + 1 | 0 : e, n = e >>> 3 | 0, u = b[i[(b[4136] << 2) + 3920 >> 2] + 6 | 0], e = u ? o : (e & 7) << 29 | t >>> 3, t = e + i[1036] | 0, u = u ? c : n, u = e >>> 0 > t >>> 0 ? u + 1 | 0 : u, n = r - 8 | 0;
        e: {
          if (u | (n | 0) != (t | 0)) {
            if (u | !u & t >>> 0 > n >>> 0) {
              J(r), e = 4;
              break u;
            }
            i[a + 32 >> 2] = 1786, x(1793, a + 32 | 0);
            break e;
          }
          if (u = v(f + n | 0), e = k, (S(f, n) | 0) != (u | 0) | (e | 0) != (k | 0)) {
            i[a + 16 >> 2] = 1777, x(1793, a + 16 | 0);
            break e;
          }
          if (e = 0, !(b[(f + r | 0) - 9 | 0] >>> (o - 1 & 7) + 1 | 0)) break u;
          i[a >> 2] = 1830, x(1793, a);
        }
        e = 5;
      }
      return w = a + 48 | 0, i[(e << 2) + 1024 >> 2];
    }
    function X0(f, r) {
      f = f | 0, r = r | 0;
      var e = 0, u = 0, a = 0, t = 0, n = 0, o = 0, c = 0, s = 0, l = 0, h = 0, d = 0, m = 0, p = 0, H = 0, g = 0;
      o = w - 2048 | 0, w = o;
      u: {
        if (b[4136] == 4) {
          u = b[f | 0] | b[f + 1 | 0] << 8 | (b[f + 2 | 0] << 16 | b[f + 3 | 0] << 24), t = b[f + 4 | 0] | b[f + 5 | 0] << 8 | (b[f + 6 | 0] << 16 | b[f + 7 | 0] << 24), e = b[f + 8 | 0] | b[f + 9 | 0] << 8 | (b[f + 10 | 0] << 16 | b[f + 11 | 0] << 24), f = b[f + 12 | 0] | b[f + 13 | 0] << 8 | (b[f + 14 | 0] << 16 | b[f + 15 | 0] << 24), c = C(e, f), f = u0(u, t, e, f, r + c | 0);
          break u;
        }
        for (e = i[f >> 2], t = i[f + 4 >> 2], h = i[f + 8 >> 2], g = i[f + 12 >> 2], d = b[4139], f = 0, m = i[1020], c = i[1021]; ; ) {
          if ((f | 0) != (d | 0)) {
            p = o + (f << 3) | 0, s = 0, n = _(t, s, m, 0), a = k, H = e, _(e, 0, m, 0), e = a, u = k, n = u + n | 0, e = u >>> 0 > n >>> 0 ? e + 1 | 0 : e, a = _(c, 0, t, 0), s = e + a | 0, e = k, a = a >>> 0 > s >>> 0 ? e + 1 | 0 : e, e = _(c, 0, H, 0) + n | 0, u = k, u = e >>> 0 < n >>> 0 ? u + 1 | 0 : u, e = a, a = u, u = u + s | 0, e = a >>> 0 > u >>> 0 ? e + 1 | 0 : e, i[p >> 2] = u, i[p + 4 >> 2] = e, f = f + 1 | 0, e = _(H, t, -561844331, -785111741) + h | 0, u = k + g | 0, t = e >>> 0 < h >>> 0 ? u + 1 | 0 : u;
            continue;
          }
          break;
        }
        for (r = r + i[1036] | 0, f = 1; ; ) {
          if ((l | 0) == (d | 0)) f = (f | 0) != 0;
          else {
            u = i[o + (l << 3) >> 2], f = f & b[r + (u >>> 3 | 0) | 0] >>> (u & 7), l = l + 1 | 0;
            continue;
          }
          break;
        }
      }
      return w = o + 2048 | 0, f | 0;
    }
    function g0(f, r, e) {
      f = f | 0, r = r | 0, e = e | 0;
      var u = 0, a = 0, t = 0, n = 0, o = 0, c = 0, s = 0, l = 0, h = 0, d = 0, m = 0, p = 0, H = 0, g = 0;
      o = w + -64 | 0, w = o, i[o + 40 >> 2] = r, i[o + 52 >> 2] = e & 3, u = e >>> 2 | 0, i[o + 48 >> 2] = u, e & 2 && (i[o + 40 >> 2] = v(r), i[o + 44 >> 2] = k), r = r + u | 0, n = w - 112 | 0, w = n, d = b[4137], e = i[o + 52 >> 2];
      u: {
        if (!(d | (e | 0) == 1)) {
          x(1430, 0), s = 1;
          break u;
        }
        e: {
          c: {
            a: {
              f: {
                r: {
                  b: {
                    t: {
                      if ((d | 0) == 1 && (s = i[o + 48 >> 2], s >>> 0 < 16777217)) break t;
                      n: {
                        if ((e & -2) == 2) {
                          s = 0;
                          i: switch (d - 1 | 0) {
                            default:
                              i[n >> 2] = i[(d << 2) + 2640 >> 2], x(1088, n), s = 1;
                              break u;
                            case 0:
                              break n;
                            case 3:
                              break i;
                            case 1:
                              break u;
                          }
                          t = b[o + 40 | 0] | b[o + 41 | 0] << 8 | (b[o + 42 | 0] << 16 | b[o + 43 | 0] << 24), a = (e | 0) == 2, e = b[o + 44 | 0] | b[o + 45 | 0] << 8 | (b[o + 46 | 0] << 16 | b[o + 47 | 0] << 24), a = a & (e | 0) < 0;
                          i: {
                            if (a) {
                              if (u = t - -2147483648 | 0, !(u >>> 0 < 2147483648 ? e + 1 | 0 : e) & u >>> 0 < 2147483649) break r;
                              r = 2044;
                              break i;
                            }
                            if (!e) break r;
                            r = 2288;
                          }
                          i[n + 16 >> 2] = r, i[n + 24 >> 2] = a ? 0 - t | 0 : t, i[n + 28 >> 2] = a ? 0 - (((t | 0) != 0) + e | 0) | 0 : e, x(1126, n + 16 | 0), s = 2;
                          break u;
                        }
                        if (u = i[o + 48 >> 2], u >>> 0 >= 16777217) {
                          i[n + 32 >> 2] = u, x(1392, n + 32 | 0), s = 2;
                          break u;
                        }
                        i: {
                          h: {
                            _: {
                              k: {
                                s: {
                                  if (!e) {
                                    if (d >>> 0 < 2) break i;
                                    c = i[o + 40 >> 2];
                                    l: switch (d - 2 | 0) {
                                      case 0:
                                      case 2:
                                        l = u;
                                        o: {
                                          if (!u) {
                                            s = 0, u = 0;
                                            break o;
                                          }
                                          if (s = 1, e = b[c | 0], u = 1, (e | 0) == 45) break o;
                                          s = 0, u = (e | 0) == 43;
                                        }
                                        for (m = u >>> 0 < l >>> 0 ? l : u, e = u; ; ) {
                                          if ((e | 0) != (m | 0)) {
                                            if (h = b[e + c | 0] - 48 | 0, ((t | 0) != -1717986919 | (a | 0) != 429496729 | h >>> 0 > 5) & ((a | 0) == 429496729 & t >>> 0 >= 2576980377 | a >>> 0 > 429496729) | h >>> 0 > 9) break e;
                                            e = e + 1 | 0, a = _(t, a, 10, 0), t = a + h | 0, h = k, a = a >>> 0 > t >>> 0 ? h + 1 | 0 : h;
                                            continue;
                                          }
                                          break;
                                        }
                                        if (e = (t | 0) != 0, s & (e & (a | 0) == -2147483648 | a >>> 0 > 2147483648) | u >>> 0 >= l >>> 0) break e;
                                        t = s ? 0 - t | 0 : t, e = s ? 0 - (e + a | 0) | 0 : a, a = b[c | 0];
                                        o: {
                                          if ((d | 0) == 2) break o;
                                          if (!((e | 0) > 0 | (e | 0) >= 0 | (a | 0) != 45)) {
                                            if (u = t - -2147483648 | 0, !(u >>> 0 < 2147483648 ? e + 1 | 0 : e) & u >>> 0 < 2147483649) break o;
                                            break e;
                                          }
                                          if (e) break e;
                                        }
                                        i[o + 40 >> 2] = t, i[o + 44 >> 2] = e, s = 0, e = (a | 0) == 45 ? 2 : 3;
                                        break h;
                                      default:
                                        break l;
                                    }
                                    if ((d | 0) == 5) {
                                      if (u >>> 0 <= 2) break e;
                                      if (b[c | 0] != 123 | b[(u + c | 0) - 1 | 0] != 125) break s;
                                      c = c + 1 | 0, a = u - 2 | 0;
                                      break k;
                                    }
                                    if (u & 1 || !i0(c, u, r)) break e;
                                    break _;
                                  }
                                  s = 0;
                                  l: switch (d - 1 | 0) {
                                    case 1:
                                    case 3:
                                      i[n + 48 >> 2] = i[(d << 2) + 2640 >> 2], x(1052, n + 48 | 0), s = 1;
                                      break u;
                                    case 0:
                                      break n;
                                    case 4:
                                      break l;
                                    default:
                                      break u;
                                  }
                                  if ((u | 0) == 16) break u;
                                  i[n + 64 >> 2] = u, x(1186, n - -64 | 0), s = 2;
                                  break u;
                                }
                                a = u;
                              }
                              s = 0, e = 0;
                              k: {
                                s: switch (a - 32 | 0) {
                                  case 0:
                                    break k;
                                  case 4:
                                    break s;
                                  default:
                                    break e;
                                }
                                for (; ; ) {
                                  if ((e | 0) == 8) {
                                    c = n + 80 | 0;
                                    break k;
                                  }
                                  if (a = n + 80 | 0, t = a + s | 0, i[t >> 2] = b[c | 0] | b[c + 1 | 0] << 8 | (b[c + 2 | 0] << 16 | b[c + 3 | 0] << 24), i[t + 4 >> 2] = b[c + 4 | 0] | b[c + 5 | 0] << 8 | (b[c + 6 | 0] << 16 | b[c + 7 | 0] << 24), l = (s | 8) + a | 0, e) a = c + 8 | 0;
                                  else {
                                    if (b[c + 8 | 0] != 45) break e;
                                    a = c + 9 | 0;
                                  }
                                  if (i[l >> 2] = b[a | 0] | b[a + 1 | 0] << 8 | (b[a + 2 | 0] << 16 | b[a + 3 | 0] << 24), l = (n + 80 | 0) + (s | 12) | 0, e) a = a + 4 | 0;
                                  else {
                                    if (b[a + 4 | 0] != 45) break e;
                                    a = a + 5 | 0;
                                  }
                                  if (i[l >> 2] = b[a | 0] | b[a + 1 | 0] << 8 | (b[a + 2 | 0] << 16 | b[a + 3 | 0] << 24), l = (n + 80 | 0) + (s | 16) | 0, e) a = a + 4 | 0;
                                  else {
                                    if (b[a + 4 | 0] != 45) break e;
                                    a = a + 5 | 0;
                                  }
                                  if (i[l >> 2] = b[a | 0] | b[a + 1 | 0] << 8 | (b[a + 2 | 0] << 16 | b[a + 3 | 0] << 24), l = (n + 80 | 0) + (s | 20) | 0, e) a = a + 4 | 0;
                                  else {
                                    if (b[a + 4 | 0] != 45) break e;
                                    a = a + 5 | 0;
                                  }
                                  i[l >> 2] = b[a | 0] | b[a + 1 | 0] << 8 | (b[a + 2 | 0] << 16 | b[a + 3 | 0] << 24), i[t + 24 >> 2] = b[a + 4 | 0] | b[a + 5 | 0] << 8 | (b[a + 6 | 0] << 16 | b[a + 7 | 0] << 24), i[t + 28 >> 2] = b[a + 8 | 0] | b[a + 9 | 0] << 8 | (b[a + 10 | 0] << 16 | b[a + 11 | 0] << 24), s = s + 32 | 0, e = e + 8 | 0, c = a + 12 | 0;
                                }
                              }
                              if (!i0(c, 32, r)) break e;
                            }
                            if (!r) break i;
                            i[o + 40 >> 2] = r, s = (d | 0) == 5 ? 16 : u >>> 1 | 0, e = 1;
                          }
                          i[o + 52 >> 2] = e, i[o + 48 >> 2] = s;
                        }
                        switch (s = 0, d - 1 | 0) {
                          case 0:
                            break n;
                          case 3:
                            break b;
                          default:
                            break u;
                        }
                      }
                      e = b[o + 52 | 0] | b[o + 53 | 0] << 8 | (b[o + 54 | 0] << 16 | b[o + 55 | 0] << 24), s = i[o + 48 >> 2];
                    }
                    if ((e & -2) == 2) {
                      for (a = b[o + 40 | 0] | b[o + 41 | 0] << 8 | (b[o + 42 | 0] << 16 | b[o + 43 | 0] << 24), t = (e | 0) == 2, e = b[o + 44 | 0] | b[o + 45 | 0] << 8 | (b[o + 46 | 0] << 16 | b[o + 47 | 0] << 24), s = t & (e | 0) < 0, t = s ? 0 - a | 0 : a, a = s ? 0 - (e + ((a | 0) != 0) | 0) | 0 : e, c = r + 20 | 0, r = c; e = r, r = r - 1 | 0, u = z(t, a, 10, 0), l = k, y[r | 0] = _(u, l, 246, 0) + t | 48, d = !a & t >>> 0 > 9 | (a | 0) != 0, t = u, a = l, !!d; ) ;
                      s && (r = e - 2 | 0, y[r | 0] = 45), s = c - r | 0;
                      break a;
                    }
                    if (e = i[o + 40 >> 2], !s | b[4141] != 1) break f;
                    for (i[n + 80 >> 2] = e, d = e + s | 0, a = r; ; ) {
                      t: {
                        n: {
                          if (e >>> 0 < d >>> 0) {
                            i: {
                              if (l = b[e | 0], (l + 62 & 255) >>> 0 < 20 || (e = l - 225 | 0, 1 << e & 49667 && e >>> 0 <= 15)) break i;
                              y[a | 0] = ((l - 65 & 255) >>> 0 < 26) << 5 | l, i[n + 80 >> 2] = i[n + 80 >> 2] + 1;
                              break n;
                            }
                            if (e = i[n + 80 >> 2], s = e + 1 | 0, i[n + 80 >> 2] = s, t = -1, u = y[e | 0], e = u & 255, (u | 0) < 0) i: {
                              if (u >>> 0 > 4294967284 || (u = ((u >>> 0 > 4294967231) + (u >>> 0 > 4294967263) | 0) + (u >>> 0 > 4294967279) | 0, !u | (d - s | 0) < (u | 0))) break i;
                              for (e = 63 >>> u & e, c = 0; ; ) {
                                if ((u | 0) != (c | 0)) {
                                  if (h = b[c + s | 0], (h & 192) != 128) break i;
                                  e = h & 63 | e << 6, c = c + 1 | 0;
                                  continue;
                                }
                                break;
                              }
                              if ((e & -2048) == 55296 | (e | 0) > 1114111 | (e | 0) < i[(u << 2) + 2624 >> 2]) break i;
                              i[n + 80 >> 2] = u + s, t = e;
                            }
                            else t = e;
                            for (e = (t | 0) < 128 ? 1 : 202, s = 2704; ; ) if (e >>> 0 <= 1) {
                              if (u = b[s + 4 | 0], e = t - (M[s >> 1] | (u & 1) << 16) | 0, t = e & u >>> 1 & 1 | e >>> 0 > b[s + 5 | 0] | (e | 0) < 0 ? t : t & 65536 | M[s + 2 >> 1] + t & 65535, (t | 0) >= 128) for (e = (t >>> 0 > 65535) + (t >>> 0 > 2047 ? 2 : 1) | 0, y[a | 0] = t >>> X(e, 6) | 65408 >>> e; ; ) {
                                if (a = a + 1 | 0, (e | 0) <= 0) break t;
                                e = e - 1 | 0, y[a | 0] = t >>> X(e, 6) & 63 | 128;
                              }
                              y[a | 0] = (t | 0) == -1 ? l : t;
                              break n;
                            } else {
                              u = e >>> 1 | 0, c = s + X(u, 6) | 0, s = s + X((M[c >> 1] | (y[c + 4 | 0] & 1) << 16) <= (t | 0) ? u : 0, 6) | 0, e = e - u | 0;
                              continue;
                            }
                          }
                          s = a - r | 0;
                          break a;
                        }
                        a = a + 1 | 0;
                      }
                      e = i[n + 80 >> 2];
                    }
                  }
                  t = i[o + 40 >> 2];
                }
                y[r | 0] = t, y[r + 1 | 0] = t >>> 8, y[r + 2 | 0] = t >>> 16, y[r + 3 | 0] = t >>> 24, i[o + 48 >> 2] = 4, i[o + 52 >> 2] = 1;
                break c;
              }
              r = e;
            }
            i[o + 52 >> 2] = 1, i[o + 48 >> 2] = s;
          }
          i[o + 40 >> 2] = r, s = 0;
          break u;
        }
        for (t = i[o + 40 >> 2], e = i[o + 48 >> 2], r = 0, a = w - 32 | 0, w = a; ; ) {
          e: {
            if ((r | 0) == (e | 0)) {
              r = e;
              break e;
            }
            if ((e0(b[r + t | 0]) | 0) == -1) break e;
            r = r + 1 | 0;
            continue;
          }
          break;
        }
        u = t, t = r - 24 | 0, r = e >>> 0 > 40 & r >>> 0 > 24 & r >>> 0 < e >>> 0, t = r ? t : 0, i[a + 16 >> 2] = u + t, u = d << 2, i[a + 4 >> 2] = i[u + 2672 >> 2], i[a >> 2] = i[u + 2640 >> 2], i[a + 8 >> 2] = r ? 2040 : 2288, i[a + 12 >> 2] = e - t, x(2120, a), w = a + 32 | 0, s = 2;
      }
      if (w = n + 112 | 0, !s) {
        r = i[o + 40 >> 2], (i[o + 52 >> 2] & -2) != 2 ? e = i[o + 48 >> 2] : (i[o + 60 >> 2] = i[o + 44 >> 2], i[o + 56 >> 2] = r, r = o + 56 | 0, e = 8), a = r, n = i[1022], l = i[1023], r = 0, u = w - 288 | 0, w = u;
        u: {
          if (e >>> 0 <= 16) {
            if (e >>> 0 >= 9) {
              r = v(2400), t = k, c = v(2408), d = k, h = v(2416), m = k, p = v(2424), H = k, g = v(a), r = r ^ c, t = k ^ (t ^ d) - ((r >>> 0 < n >>> 0) + l | 0), c = r - n ^ g, r = v((e + a | 0) - 8 | 0), a = k, I(u + 96 | 0, c ^ r, a ^ t, -2048144761, -1640531535), t = i[u + 100 >> 2] + (e - 1 << 22) | 0, c = i[u + 96 >> 2], e = i[u + 104 >> 2], d = i[u + 108 >> 2], h = (h ^ p) + n | 0, r = _(h ^ r, 0, -2048144777, 0), p = a, a = (m ^ H) + l | 0, a = d + (k + (p ^ (n >>> 0 > h >>> 0 ? a + 1 | 0 : a)) | 0) | 0, l = r, r = r + e | 0, e = l >>> 0 > r >>> 0 ? a + 1 | 0 : a, a = r & 16711680, n = r & -16777216, I(u - -64 | 0, c ^ (a << 24 | n << 8 | (((e & 16777215) << 8 | r >>> 24) & 16711680 | ((e & 255) << 24 | r >>> 8) & -16777216 | (e >>> 8 & 65280 | e >>> 24))), (r << 24 | (r & 65280) << 8 | (a >>> 8 | n >>> 24)) ^ t, 668265295, -1028477379), a = i[u + 68 >> 2], a = _(i[u + 64 >> 2] ^ a >>> 5, a, -1640531463, 374761361), t = k, i[u + 64 >> 2] = a ^ t, i[u + 68 >> 2] = t, a = i[u + 76 >> 2], t = i[u + 72 >> 2], r = _(r, e, 668265295, -1028477379), e = t + r | 0, a = a + k | 0, r = r >>> 0 > e >>> 0 ? a + 1 | 0 : a, r = _(e ^ r >>> 5, r, -1640531463, 374761361), e = k, i[u + 72 >> 2] = r ^ e, i[u + 76 >> 2] = e;
              break u;
            }
            if (e >>> 0 >= 4) {
              r = F(a), a = F((e + a | 0) - 4 | 0), t = v(2384), c = k, p = r, r = n + (v(2392) ^ t) | 0, p = p ^ r, t = (c ^ k) + ((n << 24 | (n & 65280) << 8 | (n >>> 8 & 65280 | n >>> 24)) ^ l) | 0, a = a ^ (r >>> 0 < n >>> 0 ? t + 1 | 0 : t), r = e << 2, I(u - -64 | 0, p, a, r - 2048144761 | 0, -1640531534 - (r >>> 0 < 2048144761) | 0), t = i[u + 68 >> 2], e = i[u + 64 >> 2], r = i[u + 76 >> 2] + (t << 1 | e >>> 31) | 0, n = e << 1, a = n + i[u + 72 >> 2] | 0, r = a >>> 0 < n >>> 0 ? r + 1 | 0 : r, n = _(a ^ r >>> 5, r, -1640531463, 374761361), l = k, i[u + 72 >> 2] = n ^ l, i[u + 76 >> 2] = l, e = ((r & 7) << 29 | a >>> 3) ^ e, r = r >>> 3 ^ t, e = _(e ^ r >>> 3, r, 513335077, -1615717275), r = k, i[u + 64 >> 2] = e ^ ((r & 268435455) << 4 | e >>> 28), i[u + 68 >> 2] = r ^ r >>> 28;
              break u;
            }
            if (e) {
              r = F(2368), t = F(2372), c = F(2376), d = F(2380), h = b[a | 0] << 16 | e << 8, m = h | b[a + (e >>> 1 | 0) | 0] << 24, e = b[(e + a | 0) - 1 | 0], a = m | e, r = n + (r ^ t) | 0, i[u + 64 >> 2] = L(a ^ r, r >>> 0 < n >>> 0 ? l + 1 | 0 : l), i[u + 68 >> 2] = k, r = c ^ d, e = e << 24 | (a & 65280) << 8 | (h >>> 8 & 65280 | m >>> 24), i[u + 72 >> 2] = L(r - n ^ ((e & 524287) << 13 | (e & -524288) >>> 19), 0 - ((r >>> 0 < n >>> 0) + l | 0) | 0), i[u + 76 >> 2] = k;
              break u;
            }
            r = v(2432), e = k, a = v(2440), t = k, c = v(2448), d = k, h = v(2456), m = k, i[u + 64 >> 2] = L(r ^ a ^ n, e ^ t ^ l), i[u + 68 >> 2] = k, i[u + 72 >> 2] = L(c ^ h ^ n, d ^ m ^ l), i[u + 76 >> 2] = k;
            break u;
          }
          if (e >>> 0 <= 128) {
            for (i[u + 104 >> 2] = 0, i[u + 108 >> 2] = 0, i[u + 96 >> 2] = _(e, 0, -2048144761, -1640531535), i[u + 100 >> 2] = k, c = e + a | 0, r = e - 1 >>> 5 | 0; t = i[u + 108 >> 2], i[u + 8 >> 2] = i[u + 104 >> 2], i[u + 12 >> 2] = t, t = i[u + 100 >> 2], i[u >> 2] = i[u + 96 >> 2], i[u + 4 >> 2] = t, t = r, r = r << 4, D(u + 80 | 0, u, r + a | 0, (c - r | 0) - 16 | 0, (t << 5) + 2368 | 0, n, l), r = i[u + 92 >> 2], i[u + 104 >> 2] = i[u + 88 >> 2], i[u + 108 >> 2] = r, r = i[u + 84 >> 2], i[u + 96 >> 2] = i[u + 80 >> 2], i[u + 100 >> 2] = r, r = t - 1 | 0, !!t; ) ;
            t = i[u + 104 >> 2], r = i[u + 96 >> 2], a = t + r | 0, c = i[u + 108 >> 2], d = i[u + 100 >> 2], h = c + d | 0, h = r >>> 0 > a >>> 0 ? h + 1 | 0 : h, a = _(a ^ h >>> 5, h, -1640531463, 374761361), h = k, i[u + 64 >> 2] = a ^ h, i[u + 68 >> 2] = h, r = _(r, d, -2048144761, -1640531535), a = k, n = _(e - n | 0, 0 - ((e >>> 0 < n >>> 0) + l | 0) | 0, 668265295, -1028477379), r = n + r | 0, e = a + k | 0, a = _(t, c, -1028477341, -2048144777), t = a + r | 0, r = k + (r >>> 0 < n >>> 0 ? e + 1 | 0 : e) | 0, r = a >>> 0 > t >>> 0 ? r + 1 | 0 : r, r = _(t ^ r >>> 5, r, -1640531463, 374761361), e = k, r = r ^ e, i[u + 72 >> 2] = 0 - r, i[u + 76 >> 2] = 0 - (((r | 0) != 0) + e | 0);
            break u;
          }
          if (e >>> 0 <= 240) {
            for (i[u + 104 >> 2] = 0, i[u + 108 >> 2] = 0, i[u + 96 >> 2] = _(e, 0, -2048144761, -1640531535), i[u + 100 >> 2] = k, r = 32; ; ) {
              if (r >>> 0 <= 159) {
                t = i[u + 108 >> 2], i[u + 24 >> 2] = i[u + 104 >> 2], i[u + 28 >> 2] = t, t = i[u + 100 >> 2], i[u + 16 >> 2] = i[u + 96 >> 2], i[u + 20 >> 2] = t, t = r + a | 0, D(u + 80 | 0, u + 16 | 0, t - 32 | 0, t - 16 | 0, r + 2336 | 0, n, l), t = i[u + 92 >> 2], i[u + 104 >> 2] = i[u + 88 >> 2], i[u + 108 >> 2] = t, t = i[u + 84 >> 2], i[u + 96 >> 2] = i[u + 80 >> 2], i[u + 100 >> 2] = t, r = r + 32 | 0;
                continue;
              }
              break;
            }
            for (r = i[u + 100 >> 2], r = _(i[u + 96 >> 2] ^ r >>> 5, r, -1640531463, 374761361), t = k, i[u + 96 >> 2] = r ^ t, i[u + 100 >> 2] = t, r = i[u + 108 >> 2], r = _(i[u + 104 >> 2] ^ r >>> 5, r, -1640531463, 374761361), t = k, i[u + 104 >> 2] = r ^ t, i[u + 108 >> 2] = t, r = 160; ; ) {
              if (r >>> 0 <= e >>> 0) {
                t = i[u + 108 >> 2], i[u + 56 >> 2] = i[u + 104 >> 2], i[u + 60 >> 2] = t, t = i[u + 100 >> 2], i[u + 48 >> 2] = i[u + 96 >> 2], i[u + 52 >> 2] = t, t = r + a | 0, D(u + 80 | 0, u + 48 | 0, t - 32 | 0, t - 16 | 0, r + 2211 | 0, n, l), t = i[u + 92 >> 2], i[u + 104 >> 2] = i[u + 88 >> 2], i[u + 108 >> 2] = t, t = i[u + 84 >> 2], i[u + 96 >> 2] = i[u + 80 >> 2], i[u + 100 >> 2] = t, r = r + 32 | 0;
                continue;
              }
              break;
            }
            r = i[u + 108 >> 2], i[u + 40 >> 2] = i[u + 104 >> 2], i[u + 44 >> 2] = r, r = i[u + 100 >> 2], i[u + 32 >> 2] = i[u + 96 >> 2], i[u + 36 >> 2] = r, r = e + a | 0, D(u + 80 | 0, u + 32 | 0, r - 16 | 0, r - 32 | 0, 2471, 0 - n | 0, 0 - (((n | 0) != 0) + l | 0) | 0), r = i[u + 84 >> 2], a = i[u + 80 >> 2], i[u + 96 >> 2] = a, i[u + 100 >> 2] = r, t = i[u + 88 >> 2], c = t + a | 0, d = i[u + 92 >> 2], h = d + r | 0, h = t >>> 0 > c >>> 0 ? h + 1 | 0 : h, c = _(c ^ h >>> 5, h, -1640531463, 374761361), h = k, i[u + 64 >> 2] = c ^ h, i[u + 68 >> 2] = h, r = _(a, r, -2048144761, -1640531535), a = k, n = _(e - n | 0, 0 - ((e >>> 0 < n >>> 0) + l | 0) | 0, 668265295, -1028477379), r = n + r | 0, e = a + k | 0, a = _(t, d, -1028477341, -2048144777), t = a + r | 0, r = k + (r >>> 0 < n >>> 0 ? e + 1 | 0 : e) | 0, r = a >>> 0 > t >>> 0 ? r + 1 | 0 : r, r = _(t ^ r >>> 5, r, -1640531463, 374761361), e = k, r = r ^ e, i[u + 72 >> 2] = 0 - r, i[u + 76 >> 2] = 0 - (((r | 0) != 0) + e | 0);
            break u;
          }
          if (!(n | l)) {
            b0(u - -64 | 0, a, e, 2368);
            break u;
          }
          for (; ; ) {
            if ((r | 0) != 12) {
              t = r << 4, c = v(t + 2368 | 0), h = k, d = v(t + 2376 | 0), t = (u + 96 | 0) + t | 0, m = n + c | 0, i[t >> 2] = m, h = l + h | 0, i[t + 4 >> 2] = c >>> 0 > m >>> 0 ? h + 1 | 0 : h, i[t + 8 >> 2] = d - n, i[t + 12 >> 2] = k - ((n >>> 0 > d >>> 0) + l | 0), r = r + 1 | 0;
              continue;
            }
            break;
          }
          b0(u - -64 | 0, a, e, u + 96 | 0);
        }
        r = i[u + 64 >> 2], e = i[u + 68 >> 2], a = i[u + 72 >> 2], t = i[u + 76 >> 2], i[o + 24 >> 2] = 0, i[o + 28 >> 2] = 0, i[o + 16 >> 2] = a, i[o + 20 >> 2] = t, i[o + 8 >> 2] = r, i[o + 12 >> 2] = e, i[o + 32 >> 2] = 0, i[o + 36 >> 2] = 0, w = u + 288 | 0, r = i[o + 36 >> 2], i[f + 24 >> 2] = i[o + 32 >> 2], i[f + 28 >> 2] = r, r = i[o + 28 >> 2], i[f + 16 >> 2] = i[o + 24 >> 2], i[f + 20 >> 2] = r, r = i[o + 20 >> 2], i[f + 8 >> 2] = i[o + 16 >> 2], i[f + 12 >> 2] = r, r = i[o + 12 >> 2], i[f >> 2] = i[o + 8 >> 2], i[f + 4 >> 2] = r;
      }
      return w = o - -64 | 0, i[(s << 2) + 1024 >> 2];
    }
    function E0(f, r, e) {
      f = f | 0, r = r | 0, e = e | 0;
      var u = 0, a = 0, t = 0, n = 0, o = 0, c = 0;
      u = w - 32 | 0, w = u, a = e, e = i[1032];
      u: {
        e: {
          if (a >>> 0 < e >>> 0) {
            e = 1268, t = 4, r = 1895;
            break e;
          }
          if (a = v(r), n = k, o = i[1030], c = i[1031], i[1042] = W(b[f + 8 | 0] | b[f + 9 | 0] << 8 | (b[f + 10 | 0] << 16 | b[f + 11 | 0] << 24), b[f + 12 | 0] | b[f + 13 | 0] << 8 | (b[f + 14 | 0] << 16 | b[f + 15 | 0] << 24)), i[1043] = k, i[1040] = o, i[1041] = c, B(4176, r + 8 | 0, e - 8 | 0), r = e + 8 | 0, i[1038] = r, (S(4160, r) | 0) == (a | 0) & (k | 0) == (n | 0)) break u;
          e = 1763, t = 5, r = 1905;
        }
        f = C(b[f + 8 | 0] | b[f + 9 | 0] << 8 | (b[f + 10 | 0] << 16 | b[f + 11 | 0] << 24), b[f + 12 | 0] | b[f + 13 | 0] << 8 | (b[f + 14 | 0] << 16 | b[f + 15 | 0] << 24)), i[u + 16 >> 2] = e, i[u + 8 >> 2] = f, i[u + 12 >> 2] = k, i[u >> 2] = r, x(1613, u);
      }
      return w = u + 32 | 0, i[(t << 2) + 1024 >> 2];
    }
    function T0(f, r, e, u) {
      return f = f | 0, r = r | 0, e = e | 0, u = u | 0, e = _(z(f, r, e, u), k, e, u), u = f - e | 0, k = r - (k + (f >>> 0 < e >>> 0) | 0) | 0, u | 0;
    }
    function _(f, r, e, u) {
      var a = 0, t = 0, n = 0, o = 0, c = 0, s = 0;
      return a = e & 65535, t = f & 65535, n = X(a, t), o = e >>> 16 | 0, s = X(t, o), c = f >>> 16 | 0, t = X(a, c) + (n >>> 16 | 0) | 0, a = s + (t & 65535) | 0, k = (X(r, e) + X(o, c) | 0) + X(f, u) + (t >>> 16) + (a >>> 16) | 0, n & 65535 | a << 16;
    }
    function s0(f, r) {
      for (var e = 0, u = 0, a = 0; ; ) {
        if (a = e, f | r) {
          e = f, f = e & e - 1, r = r & r - !e, e = a + 1 | 0, u = e ? u : u + 1 | 0;
          continue;
        }
        break;
      }
      return k = u, a;
    }
    return { lookup: H0, digest: g0, load: A0, has: X0, open: x0, shardBytes: p0, shardOffset: y0, checkShard: E0, shardHas: m0 };
  }
  return h0(l0);
}
var HEAP = 65536, DATA_AT = 1024, DATA = `\0\0\0\0\xAD\0\0\xB7\0\0\x89\x07\0\0\xA2\x07\0\0\x81\x07\0\0\x96\x07\0\0key type %s takes no bytes as a key\0key type %s takes no integer as a key\0key type int32 needs a key from -2^31 to 2^32-1, not %s%llu\0key type uuid needs 16 bytes, not %u\0text\0it looks like gzip: decompress it first\0is cut short\0it looks like HTML: check its address\0a key of hex digits in pairs\0the file is truncated: it has only %u bytes\0a key is at most 16 MiB, not %u bytes\0the key type is unknown, as the filter's file does not store it: load it with \`keyType\` text, integer, int32, uuid or bytes\x0032 hex digits, with or without the usual dashes and braces\0the file is %s, or was replaced after it was opened: its shard at byte %llu %s\0not a filter: %s\0TypeError\0RangeError\0integer\0header\0header's checksum\0has the wrong checksum\0length\0the file is damaged: its %s is wrong\0last byte\0only a static filter can be opened: load a %s one\0uuid\0truncated\0damaged\0classic\0CORRUPT\0NOT_A_FILTER\0UNSUPPORTED\0TRUNCATED\0int32\0a decimal key from -2^63 to 2^64-1\0a decimal key from -2^31 to 2^32-1\0...\0-\0it has no signature (for another format, use Filter.load from "isobloom")\0key type %s needs %s, not "%s%.*s"\0isobloom/lite reads only a binary isobloom file, classic or static, with the default scheme: use Filter.load from "isobloom"\0\x89IBF\r

\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x008949\0MZBF\0libb\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\xB8\xFEl9#\xA4K\xBE|\x81,\xF7!\xAD\xDE\xD4m\xE9\x83\x90\x97\xDBr@\xA4\xA4\xB7\xB3g\xCBy\xE6N\xCC\xC0\xE5x\x82Z\xD0}\xCC\xFFr!\xB8\bFt\xF7C$\x8E\xE05\x90\xE6\x81:&L<(R\xBB\x91\xC3\0\xCB\x88\xD0e\x8B\x1BS.\xA3qdH\x97\xA2\r\xF9N8\xEFF\xA9\xDE\xAC\xD8\xA8\xFAv?\xE3\x9C4?\xF9\xDC\xBB\xC7\xC7\vO\x8AQ\xE0K\xCD\xB4Y1\xC8\x9F~\xC9\xD9xsd\xEA\xC5\xAC\x834\xD3\xEB\xC3\xC5\x81\xA0\xFF\xFAc\xEB\r\xDDQ\xB7\xF0\xDAI\xD3U&)\xD4h\x9E+\xBEX}G\xA1\xFC\x8F\xF8\xB8\xD1z\xD01\xCEE\xCB:\x8F\x95(\xAF\xD7\xFB\xCA\xBBK@~=\xAE\xB2\xC2\0\0\0\0\x87\xCA\xEB\x85\xB1y7\x9EO\xEB\xD4'=\xAE\xB2\xC2\xF9y7\x9E\xB1gVc\xAE\xB2\xC2w\xCA\xEB\x85w\xCA\xEB\x85\0\0\0\0\xC5gV/\xEB\xD4'\xB1y7\x9E\0\0\0\0\0\0\0\0\x80\0\0\0\0\b\0\0\0\0\0\0\0\0\0\xC7\0\0\xC2\0\0\f\0\0\xAC\x07\0\0b\x07\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\xB2\x07\0\0'\0\0\xD5\x07\0\0\0\0\0\0\0\0\0\0\0\0A\0 \0\0\xB5\0\x07\0\0\xC0\0 \0\0\xD8\0 \0\0\0\0.2\09\0J\0,x\x87\xFF\0\0y\0\x7F\xF4\xFE\0\0\x81\xD2\0\0\0\x82\0\x86\xCE\0\0\0\x87\0\0\0\x89\xCD\0\0\x8B\0\0\0\x8EO\0\0\0\x8F\xCA\0\0\0\x90\xCB\0\0\0\x91\0\0\0\x93\xCD\0\0\0\x94\xCF\0\0\0\x96\xD3\0\0\0\x97\xD1\0\0\0\x98\0\0\0\x9C\xD3\0\0\0\x9D\xD5\0\0\0\x9F\xD6\0\0\0\xA0\0\xA6\xDA\0\0\0\xA7\0\0\0\xA9\xDA\0\0\0\xAC\0\0\0\xAE\xDA\0\0\0\xAF\0\0\0\xB1\xD9\0\0\xB3\0\xB7\xDB\0\0\0\xB8\0\0\0\xBC\0\0\0\xC4\0\0\0\xC5\0\0\0\xC7\0\0\0\xC8\0\0\0\xCA\0\0\0\xCB\0\xDE\0\xF1\0\0\0\xF2\0\xF6\x9F\xFF\0\0\xF7\xC8\xFF\0\0\xF8\0& ~\xFF\0\0"\0:+*\0\0;\0\0\0=]\xFF\0\0>(*\0\0A\0\0\0C=\xFF\0\0DE\0\0\0EG\0\0\0F\0\bEt\0\0\0p\0v\0\0\0\x7Ft\0\0\0\x86&\0\0\0\x88%\0\0\x8C@\0\0\0\x8E?\0\0\x91 \0\0\xA3 \0\0\b\xC2\0\0\0\xCF\b\0\0\0\xD0\xE2\xFF\0\0\xD1\xE7\xFF\0\0\xD5\xF1\xFF\0\0\xD6\xEA\xFF\0\0\xD8\0\xF0\xCA\xFF\0\0\xF1\xD0\xFF\0\0\xF4\xC4\xFF\0\0\xF5\xC0\xFF\0\0\xF7\0\0\0\xF9\xF9\xFF\0\0\xFA\0\0\0\xFD~\xFF\0\0P\0\0 \0\0\`\0 \x8A\04\xC0\0\0\0\xC1\0\f\xD0\0^10\0\0%\xA0\`\0%\xC7\`\0\0\xCD\`\0\0\xF8\xF8\xFF\0\x80\xB2\xE7\0\0\x81\xB3\xE7\0\0\x82\xBC\xE7\0\0\x83\xBE\xE7\0\x85\xBD\xE7\0\0\x86\xC4\xE7\0\0\x87\xDC\xE7\0\0\x88\xC3\x89\0\0\x90@\xF4\0*\xBD@\xF4\0\0\0\x94\x9B\xC6\xFF\0\0\x9EA\xE2\0\0\xA0\0^\b\xF8\xFF\0\x07\xF8\xFF\0(\xF8\xFF\0\x078\xF8\xFF\0\x07H\xF8\xFF\0Y\xF8\xFFh\xF8\xFF\0\x07\x88\xF8\xFF\0\x07\x98\xF8\xFF\0\x07\xA8\xF8\xFF\0\x07\xB8\xF8\xFF\0\xBA\xB6\xFF\0\xBC\xF7\xFF\0\0\xBE\xFB\xE3\0\0\xC8\xAA\xFF\0\xCC\xF7\xFF\0\0\xD8\xF8\xFF\0\xDA\x9C\xFF\0\xE8\xF8\xFF\0\xEA\x90\xFF\0\xEC\xF9\xFF\0\0\xF8\x80\xFF\0\xFA\x82\xFF\0\xFC\xF7\xFF\0\0&!\xA3\xE2\0\0*!A\xDF\0\0+!\xBA\xDF\0\x002!\0\0\0\`!\0\0\x83!\0\0\0\xB6$\0\0\0,0\0\0/\`,\0\0\0b,	\xD6\0\0c,\xF1\0\0d,\xD6\0\0g,\0m,\xE4\xD5\0\0n,\xD6\0\0o,\xE1\xD5\0\0p,\xE2\xD5\0\0r,\0\0\0u,\0\0\0~,\xC1\xD5\0\x80,\0b\xEB,\0\xF2,\0\0\0@\xA6\0,\x80\xA6\0"\xA7\0\f2\xA7\0<y\xA7\0}\xA7\xFCu\0\0~\xA7\0\b\x8B\xA7\0\0\0\x8D\xA7\xD8Z\0\0\x90\xA7\0\x96\xA7\0\xAA\xA7\xBCZ\0\0\xAB\xA7\xB1Z\0\0\xAC\xA7\xB5Z\0\0\xAD\xA7\xBFZ\0\0\xAE\xA7\xBCZ\0\0\xB0\xA7\xEEZ\0\0\xB1\xA7\xD6Z\0\0\xB2\xA7\xEBZ\0\0\xB3\xA7\xA0\0\0\xB4\xA7\0\xC4\xA7\xD0\xFF\0\0\xC5\xA7\xBDZ\0\0\xC6\xA7\xC8u\0\0\xC7\xA7\0\xD0\xA7\0\0\0\xD6\xA7\0\xF5\xA7\0\0\0p\xAB0h\0O!\xFF \0\0\0(\0'\xB0(\0#p'\0
|'\0\x8C'\0\x94'\0\x80\f@\02\xA0 \0@n \0\0\xE9"\0!\0\0\0\0\0\0\0\0\xA8\0\0\0\0\0\0\0\0\0\0d\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0`;

// js/src/lite/instance.js
var DIGEST = HEAP, FILE = DIGEST + 32, USUAL_KEY_BYTES = 1024, show = (key) => typeof key == "number" || typeof key == "bigint" || !key ? key : typeof key, badKey = (Class, expected, key) => Object.assign(new Class(`key must be ${expected}, not ${show(key)}`), { reason: "BAD_KEY" }), encode = (key) => encodeKey(key, badKey), readString = (bytes, start) => String.fromCharCode(...bytes.subarray(start, bytes.indexOf(0, start)));
function formatMessage(bytes, format, next) {
  let view = new DataView(bytes.buffer), take = () => (next += 4, view.getUint32(next - 4, !0));
  return readString(bytes, format).replace(/%(llu|u|s|\.\*s)/g, (_, type) => {
    if (type === "llu")
      return next += 8 + next % 8, `${view.getBigUint64(next - 8, !0)}`;
    let value = take();
    if (type === "u") return `${value}`;
    if (type === "s") return readString(bytes, value);
    let start = take();
    return new TextDecoder().decode(
      bytes.subarray(start, start + Math.min(value, 40))
    ).replace(/\p{Cc}/gu, "?") + (value > 40 ? "..." : "");
  });
}
var Instance = class {
  /** @type {Uint8Array | undefined} the file at FILE, if filters share the instance */
  resident;
  /** That of the last failure. */
  message = "";
  keyRoom = 0;
  bytes = new Uint8Array(HEAP);
  /** @param {number} fileBytes how many it has room for at FILE */
  constructor(fileBytes) {
    this.keyAt = FILE + fileBytes;
    for (let i = 0; i < DATA.length; i++) this.bytes[DATA_AT + i] = DATA.charCodeAt(i);
    this.core = this.grow(USUAL_KEY_BYTES);
  }
  /**
   * The compiled code cannot change its memory, so it starts anew in a copy.
   * @param {number} keyRoom the size of the longest key that it is to take
   * @returns {Record<string, (...numbers: number[]) => number>}
   */
  grow(keyRoom) {
    let bytes = new Uint8Array(this.keyAt + 5 * keyRoom + 7 & -8);
    return bytes.set(this.bytes), this.bytes = bytes, this.keyRoom = keyRoom, instantiate({ env: { memory: bytes }, host: { describe: (format, values) => {
      this.message = formatMessage(bytes, format, values);
    } } });
  }
  /** @param {number} outcome what a call returned: 0, or the address of its error's type */
  check(outcome) {
    if (!outcome) return;
    let type = (
      /** @type {import("../base/errors.js").ErrorType} */
      readString(this.bytes, outcome)
    );
    throw type === "TypeError" || type === "RangeError" ? Object.assign(new globalThis[type](this.message), { reason: "BAD_KEY" }) : new FilterError(type, this.message);
  }
  /**
   * Leaves a key's digest at DIGEST.
   * @param {ReturnType<typeof encode>} key
   */
  digest([bytes, tag]) {
    bytes.length > this.keyRoom && (this.core = this.grow(2 * bytes.length)), this.bytes.set(bytes, this.keyAt), this.check(this.core.digest(DIGEST, this.keyAt, tag));
  }
};

// js/src/lite/hosted.js
var MOST_KEPT = 1024, MOST_REQUESTS = 64, IN_BROWSER = "crossOriginIsolated" in globalThis, PARTIAL = 206, PAST_THE_END = 416;
async function startOf(response, size) {
  let reader = response.body?.getReader();
  if (!reader) return new Uint8Array((await response.arrayBuffer()).slice(0, size));
  let bytes = new Uint8Array(size), filled = 0;
  for (; filled <= size; ) {
    let chunk = (await reader.read())?.value;
    if (!chunk) return bytes.subarray(0, filled);
    bytes.set(chunk.subarray(0, size - filled), filled), filled += chunk.length;
  }
  return reader.cancel().catch(() => {
  }), bytes;
}
async function fetchRange(url, { fetch = globalThis.fetch, signal }, start, size, check) {
  let headers = { range: `bytes=${start}-${start + size - 1}` }, response = await fetch(url, { headers, signal, ...IN_BROWSER && { cache: "no-store" } }), { ok, status } = response, bytes;
  try {
    if (bytes = await startOf(response, ok ? size : 0), !ok && status !== PAST_THE_END)
      throw new FilterError("NOT_A_FILTER", `the response has HTTP status ${status}`);
    (!ok || status === PARTIAL || start === 0) && check(bytes);
  } catch (cause) {
    let encoding = response.headers.get("content-encoding") ?? "identity";
    throw status !== PARTIAL || encoding === "identity" ? cause : new FilterError("UNSUPPORTED", "the host compresses the file: turn that off", { cause });
  }
  if (status !== PARTIAL)
    throw new FilterError("UNSUPPORTED", "the host ignores ranges: use another host, or load");
  return bytes;
}
function queue() {
  let running = 0, waiting = [];
  return async (request) => {
    ++running > MOST_REQUESTS && await new Promise((resume) => waiting.push(resume));
    try {
      return await request();
    } finally {
      running--, waiting.shift()?.();
    }
  };
}
function askerOfShards(instance, url, options) {
  let kept = /* @__PURE__ */ new Map(), starting = /* @__PURE__ */ new Map(), inTurn = queue();
  return async (key) => {
    instance.digest(encode(key));
    let offset = instance.core.shardOffset(DIGEST), digest = instance.bytes.slice(DIGEST, FILE), stage = (bytes) => {
      instance.bytes.set(digest, DIGEST), instance.bytes.set(bytes, FILE);
    }, shard = kept.get(offset) ?? starting.get(offset);
    if (!shard) {
      let keep = (bytes) => {
        stage(bytes), instance.check(instance.core.checkShard(DIGEST, FILE, bytes.length)), kept.set(offset, bytes);
        let [oldest] = kept.keys();
        kept.size > MOST_KEPT && kept.delete(oldest);
      };
      shard = inTurn(() => fetchRange(url, options, offset, instance.core.shardBytes(), keep)), starting.set(offset, shard), Promise.resolve().then(() => {
        starting.clear(), IN_BROWSER || (inTurn = queue());
      });
    }
    return stage(await shard), instance.core.shardHas(DIGEST, FILE) === 1;
  };
}

// js/src/lite/loaded.js
var MAX_SHARED_BYTES = 65536, shared;
function sharedInstance() {
  return (!shared || shared.keyRoom > MAX_SHARED_BYTES) && (shared = new Instance(MAX_SHARED_BYTES)), shared;
}
function askerOfFile(file) {
  let { length } = file, own = length > MAX_SHARED_BYTES ? new Instance(length) : void 0, first = own ?? sharedInstance();
  first.resident = void 0, first.bytes.set(file, FILE), first.check(first.core.load(FILE, length));
  let lookupAt = first.core.lookup(), lookup = first.bytes.slice(lookupAt, lookupAt + 72), copy = own ? void 0 : first.bytes.slice(FILE, FILE + length);
  return (key) => {
    let encoded = encode(key), instance = own ?? sharedInstance();
    return copy && instance.resident !== copy && (instance.bytes.set(lookup, lookupAt), instance.bytes.set(copy, FILE), instance.resident = copy), instance.digest(encoded), instance.core.has(DIGEST, FILE) === 1;
  };
}

// js/src/lite.js
var MAX_FILE_BYTES = 2 ** 29, FORMAT_STATIC_HEAD_BYTES = 88, filterOf = (has) => ({
  has,
  // Otherwise a cache would store `{}`, and lose the filter unnoticed.
  toJSON() {
    throw new TypeError("a filter of isobloom/lite has no JSON: keep its file's bytes or its URL");
  }
});
function load(bytes) {
  let file = asBytes(bytes);
  if (!file) throw new TypeError("load takes a Uint8Array or an ArrayBuffer");
  if (file.length > MAX_FILE_BYTES)
    throw new FilterError("TOO_LARGE", 'a file over 512 MiB needs Filter.load from "isobloom"');
  return filterOf(askerOfFile(file));
}
async function open(url, options = {}) {
  let instance = new Instance(16384);
  return await fetchRange(url, options, 0, FORMAT_STATIC_HEAD_BYTES, (head) => {
    instance.bytes.set(head, FILE), instance.check(instance.core.open(FILE, head.length));
  }), filterOf(askerOfShards(instance, url, options));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  load,
  open
});
