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

// tools/node-globals.js
var import_node_buffer = require("node:buffer"), import_web = require("node:stream/web"), import_node_util = require("node:util");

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

// js/dist/lite-core.js
function instantiate(n0) {
  var f0, D = new ArrayBuffer(16), o0 = new Int32Array(D), b0 = new Float64Array(D);
  function M(Z, F) {
    o0[Z] = F;
  }
  function c0() {
    return b0[0];
  }
  function k0(Z) {
    var F = Z.env, s0 = F.memory, B = s0.buffer, p = new Int8Array(B), a = new Int32Array(B), k = new Uint8Array(B), I = new Uint16Array(B), g = Math.imul, l0 = Z.host, h0 = l0.describe, A0 = F.setTempRet0, d = 36848, c = 0;
    function w(e) {
      return c = k[e + 4 | 0] | k[e + 5 | 0] << 8 | (k[e + 6 | 0] << 16 | k[e + 7 | 0] << 24), k[e | 0] | k[e + 1 | 0] << 8 | (k[e + 2 | 0] << 16 | k[e + 3 | 0] << 24);
    }
    function m(e, i) {
      var r = 0;
      r = d - 16 | 0, d = r, a[r + 12 >> 2] = i, h0(e | 0, i | 0), d = r + 16 | 0;
    }
    function H(e, i, r, u) {
      var n = 0, t = 0, f = 0, o = 0, b = 0;
      return f = w(e), n = c, o = w(e + 8 | 0), b = c, t = w(i) + r | 0, e = c + u | 0, n = (r >>> 0 > t >>> 0 ? e + 1 | 0 : e) ^ n, e = w(i + 8 | 0), J(t ^ f, n, e - r ^ o, b ^ c - ((e >>> 0 < r >>> 0) + u | 0));
    }
    function T(e) {
      return k[e | 0] | k[e + 1 | 0] << 8 | (k[e + 2 | 0] << 16 | k[e + 3 | 0] << 24);
    }
    function O(e, i) {
      var r = 0, u = 0, n = 0, t = 0, f = 0, o = 0, b = 0;
      o = d + -64 | 0, d = o;
      u: {
        if (i >>> 0 <= 128) {
          for (b = e + i | 0, t = i - 1 >>> 5 | 0, u = _(i, 0, -2048144761, -1640531535), r = c; i = t, t = i << 4, f = i << 5, n = H(t + e | 0, f + 2304 | 0, 0, 0) + u | 0, r = c + r | 0, r = u >>> 0 > n >>> 0 ? r + 1 | 0 : r, u = n, n = H((b - t | 0) - 16 | 0, f + 2320 | 0, 0, 0), u = u + n | 0, r = r + c | 0, r = u >>> 0 < n >>> 0 ? r + 1 | 0 : r, t = i - 1 | 0, !!i; ) ;
          i = _(r >>> 5 ^ u, r, -1640531463, 374761361), e = c, i = i ^ e;
          break u;
        }
        if (i >>> 0 <= 240) {
          for (u = _(i, 0, -2048144761, -1640531535), r = c; ; ) {
            if ((t | 0) != 8) {
              n = t << 4, n = H(n + e | 0, n + 2304 | 0, 0, 0) + u | 0, r = c + r | 0, r = u >>> 0 > n >>> 0 ? r + 1 | 0 : r, u = n, t = t + 1 | 0;
              continue;
            }
            break;
          }
          for (t = 8, n = i >>> 4 | 0, b = n >>> 0 <= 8 ? 8 : n, n = _(r >>> 5 ^ u, r, -1640531463, 374761361), u = c, n = n ^ u, f = u, u = H((e + i | 0) - 16 | 0, 2423, 0, 0), r = c; ; ) {
            if ((t | 0) != (b | 0)) {
              i = t << 4, i = H(i + e | 0, i + 2179 | 0, 0, 0) + u | 0, r = c + r | 0, r = i >>> 0 < u >>> 0 ? r + 1 | 0 : r, u = i, t = t + 1 | 0;
              continue;
            }
            break;
          }
          e = r + f | 0, i = u + n | 0, e = i >>> 0 < n >>> 0 ? e + 1 | 0 : e, r = _(e >>> 5 ^ i, e, -1640531463, 374761361), i = c, u = i, i = i ^ r, e = u;
          break u;
        }
        r = S(o, 2496, 64), $(r, e, i, 2304), i = e0(r, 2304, i), e = c;
      }
      return d = o - -64 | 0, c = e, i;
    }
    function P(e, i, r, u, n) {
      var t = 0, f = 0, o = 0, b = 0;
      f = e, o = u, t = r, u = 0, b = _(o, 0, r, u), e = c, r = 0, t = _(n, r, t, 0), e = e + t | 0, u = c, u = e >>> 0 < t >>> 0 ? u + 1 | 0 : u, t = e, r = i, e = _(n, 0, i, 0) + b | 0, i = c, n = e, o = _(r, 0, o, 0), e = e >>> 0 < b >>> 0 ? i + 1 | 0 : i, i = c, r = i + n | 0, e = i >>> 0 > r >>> 0 ? e + 1 | 0 : e, i = e + t | 0, u = i >>> 0 < e >>> 0 ? u + 1 | 0 : u, a[f + 8 >> 2] = i, a[f + 12 >> 2] = u, a[f >> 2] = o, a[f + 4 >> 2] = r;
    }
    function R(e, i) {
      return i = _(i >>> 1 ^ e, i, 668265295, -1028477379), e = c, i = _(((e & 536870911) << 3 | i >>> 29) ^ i, e ^ e >>> 29, -1640531463, 374761393), e = c, c = e, e ^ i;
    }
    function U(e, i, r, u, n, t, f) {
      var o = 0, b = 0, s = 0, l = 0, h = 0;
      s = H(r, n, t, f), l = c, h = w(u), o = c, b = w(u + 8 | 0), h = b + h | 0, o = o + c | 0, o = h >>> 0 < b >>> 0 ? o + 1 | 0 : o, l = l + a[i + 4 >> 2] | 0, b = a[i >> 2], s = b + s | 0, a[i >> 2] = s ^ h, a[i + 4 >> 2] = (s >>> 0 < b >>> 0 ? l + 1 | 0 : l) ^ o, f = H(u, n + 16 | 0, t, f), t = c, u = i, n = w(r), i = c, o = n, n = w(r + 8 | 0), r = o + n | 0, i = i + c | 0, i = r >>> 0 < n >>> 0 ? i + 1 | 0 : i, o = t + a[u + 12 >> 2] | 0, n = a[u + 8 >> 2], f = n + f | 0, r = f ^ r, a[u + 8 >> 2] = r, i = (n >>> 0 > f >>> 0 ? o + 1 | 0 : o) ^ i, a[u + 12 >> 2] = i, a[e + 8 >> 2] = r, a[e + 12 >> 2] = i, i = a[u + 4 >> 2], a[e >> 2] = a[u >> 2], a[e + 4 >> 2] = i;
    }
    function L(e, i) {
      var r = 0;
      return e = _(a[1008], a[1009], j(e, i), c), r = a[1012], i = e + r | 0, e = c, c = i >>> 0 < r >>> 0 ? e + 1 | 0 : e, i;
    }
    function S(e, i, r) {
      var u = 0;
      if (r) for (u = e; p[u | 0] = k[i | 0], u = u + 1 | 0, i = i + 1 | 0, r = r - 1 | 0, !!r; ) ;
      return e;
    }
    function V(e) {
      var i = 0;
      i = d - 16 | 0, d = i, a[i >> 2] = e, m(1348, i), d = i + 16 | 0;
    }
    function C(e, i) {
      var r = 0, u = 0, n = 0, t = 0, f = 0, o = 0, b = 0, s = 0, l = 0, h = 0, v = 0, y = 0, x = 0, A = 0, X = 0, E = 0, a0 = 0, t0 = 0;
      o = d - 32 | 0, d = o;
      u: {
        a: {
          r: {
            i: {
              if (!i) break i;
              r = e, n = 3852, t = i >>> 0 >= 8 ? 8 : i;
              e: {
                if (!t) break e;
                for (; ; ) {
                  if (b = k[n | 0], s = k[r | 0], (b | 0) == (s | 0)) {
                    if (n = n + 1 | 0, r = r + 1 | 0, t = t - 1 | 0, t) continue;
                    break e;
                  }
                  break;
                }
                u = s - b | 0;
              }
              if (u) {
                for (; ; ) {
                  if ((f | 0) != 4) {
                    n = g(f, 5) + 2208 | 0, r = 0;
                    e: {
                      for (; ; ) {
                        if (u = k[r + n | 0], !(!u | (i | 0) == (r | 0))) {
                          if (t = e + r | 0, r = r + 1 | 0, k[t | 0] == (u | 0)) continue;
                          break e;
                        }
                        break;
                      }
                      if (!u) break r;
                    }
                    f = f + 1 | 0;
                    continue;
                  }
                  break;
                }
                e = k[e | 0], a[o + 16 >> 2] = (e | 0) == 60 ? 1281 : (e | 0) == 31 ? 1228 : 1974, m(1568, o + 16 | 0), e = 3;
                break u;
              }
              if (i >>> 0 < 64) break i;
              if ((k[e + 8 | 0] | k[e + 9 | 0] << 8) != 1) break r;
              r = w(e + 56 | 0), u = c;
              e: {
                if ((O(e, 56) | 0) != (r | 0) | (u | 0) != (c | 0)) break e;
                r = w(e + 48 | 0), u = c, x = w(e + 16 | 0), A = c, X = w(e + 24 | 0), E = c, a0 = w(e + 32 | 0), t = c, b = w(e + 40 | 0), s = k[e + 14 | 0], n = k[e + 10 | 0], f = k[e + 13 | 0], h = k[e + 11 | 0], t0 = k[e + 12 | 0], v = k[e + 15 | 0], a[1006] = 0, a[1007] = 0, l = (r & u) == -1, a[1004] = l ? 0 : r, a[1005] = l ? 1073741824 : u, a[1002] = b, l = c, a[1003] = l, a[1e3] = a0, a[1001] = t, a[998] = X, a[999] = E, a[996] = x, a[997] = A, a[1008] = 0, a[1009] = 0, p[4044] = v, p[4043] = t0, p[4042] = h, p[4041] = f, p[4040] = n, p[4045] = s & 1;
                n: switch (n - 1 | 0) {
                  case 0:
                  case 3:
                    break n;
                  default:
                    break r;
                }
                if ((h | 0) != 1 | f >>> 0 > 5 | (k[e + 14 | 0] > 1 | v)) break r;
                if (u = u - 2097152 | 0, (u | 0) == -2097153 & (r | 0) != -1 | u >>> 0 < 4292870143) break e;
                if (u = 64, (n | 0) == 4) {
                  if (i >>> 0 < 88) break i;
                  if (i = w(e + 80 | 0), r = c, (O(e, 80) | 0) != (i | 0) | (r | 0) != (c | 0)) break e;
                  a[1006] = w(e - -64 | 0), a[1007] = c, a[1008] = w(e + 72 | 0), a[1009] = c, u = 88;
                }
                if (s & (f | 0) != 1 | t >>> 0 > 2097151 || (M(0, b | 0), M(1, l | 0), y = +c0(), !(y >= 0) | !(y < 1))) break e;
                n: {
                  t: {
                    f: {
                      if (k[4040] == 4) {
                        if (i = a[1009], e = a[1008], r = i - (e >>> 0 < 17) | 0, e & 7 | (!r & e - 17 >>> 0 > 16367 | r) || (r = a[997], n = a[996], (!r & n >>> 0 > 33554432 | (r | 0) != 0) & (e - 1 & e | i & i - !e) != 0 | r - (!n + 65536 | 0) >>> 0 < 4294901760) || g0(n, r, e << 3, i << 3 | e >>> 29) | c) break t;
                        if (e = 0, k[4043] == 1) break f;
                        break t;
                      }
                      if (a[997] - (!a[996] + 65536 | 0) >>> 0 < 4294901760) break t;
                      e = k[4043] ? 0 : 5;
                    }
                    break n;
                  }
                  e = 5;
                }
                if (!e) break a;
              }
              a[o >> 2] = 1614, m(1651, o), e = 5;
              break u;
            }
            V(i), e = 4;
            break u;
          }
          m(2083, 0), e = 6;
          break u;
        }
        a[1012] = u, e = 0;
      }
      return d = o + 32 | 0, e;
    }
    function j(e, i) {
      var r = 0, u = 0, n = 0, t = 0, f = 0;
      return n = e, r = a[997], u = r >>> 3 | 0, r = N((r & 7) << 29 | a[996] >>> 3, u, a[1008], a[1009]), f = c, _(e, 0, r, 0), e = c, u = 0, r = _(i, u, r, 0), t = e + r | 0, e = c, e = r >>> 0 > t >>> 0 ? e + 1 | 0 : e, r = i, i = e, u = f, e = _(r, 0, u, 0), i = i + e | 0, r = c, n = _(u, 0, n, 0) + t | 0, u = c, e = e >>> 0 > i >>> 0 ? r + 1 | 0 : r, u = n >>> 0 < t >>> 0 ? u + 1 | 0 : u, i = i + u | 0, c = u >>> 0 > i >>> 0 ? e + 1 | 0 : e, i;
    }
    function z(e, i, r, u, n) {
      var t = 0, f = 0, o = 0, b = 0, s = 0, l = 0, h = 0, v = 0, y = 0, x = 0;
      t = d - 288 | 0, d = t;
      u: {
        if (r >>> 0 <= 16) {
          if (r >>> 0 >= 9) {
            f = w(2336), o = c, s = w(2344), l = c, b = w(2352), h = c, y = w(2360), x = c, v = w(i), f = f ^ s, o = c ^ (o ^ l) - ((f >>> 0 < u >>> 0) + n | 0), i = w((i + r | 0) - 8 | 0), v = i ^ (f - u ^ v), f = c, P(t + 96 | 0, v, f ^ o, -2048144761, -1640531535), o = a[t + 100 >> 2] + (r - 1 << 22) | 0, s = a[t + 96 >> 2], r = a[t + 104 >> 2], l = a[t + 108 >> 2], b = (b ^ y) + u | 0, i = _(b ^ i, 0, -2048144777, 0), n = (h ^ x) + n | 0, u = (c + ((u >>> 0 > b >>> 0 ? n + 1 | 0 : n) ^ f) | 0) + l | 0, n = i, i = i + r | 0, r = n >>> 0 > i >>> 0 ? u + 1 | 0 : u, u = i & 16711680, n = i & -16777216, P(t - -64 | 0, s ^ (u << 24 | n << 8 | (((r & 16777215) << 8 | i >>> 24) & 16711680 | ((r & 255) << 24 | i >>> 8) & -16777216 | (r >>> 8 & 65280 | r >>> 24))), (i << 24 | (i & 65280) << 8 | (u >>> 8 | n >>> 24)) ^ o, 668265295, -1028477379), u = a[t + 68 >> 2], u = _(a[t + 64 >> 2] ^ u >>> 5, u, -1640531463, 374761361), n = c, a[t + 64 >> 2] = u ^ n, a[t + 68 >> 2] = n, u = a[t + 76 >> 2], n = a[t + 72 >> 2], i = _(i, r, 668265295, -1028477379), r = n + i | 0, u = u + c | 0, i = i >>> 0 > r >>> 0 ? u + 1 | 0 : u, i = _(r ^ i >>> 5, i, -1640531463, 374761361), r = c, a[t + 72 >> 2] = i ^ r, a[t + 76 >> 2] = r;
            break u;
          }
          if (r >>> 0 >= 4) {
            f = T(i), i = T((i + r | 0) - 4 | 0), o = w(2320), s = c, v = f, f = (w(2328) ^ o) + u | 0, n = ((u << 24 | (u & 65280) << 8 | (u >>> 8 & 65280 | u >>> 24)) ^ n) + (s ^ c) | 0, u = i ^ (u >>> 0 > f >>> 0 ? n + 1 | 0 : n), i = r << 2, P(t - -64 | 0, v ^ f, u, i - 2048144761 | 0, -1640531534 - (i >>> 0 < 2048144761) | 0), n = a[t + 68 >> 2], r = a[t + 64 >> 2], i = a[t + 76 >> 2] + (n << 1 | r >>> 31) | 0, f = r << 1, u = f + a[t + 72 >> 2] | 0, i = u >>> 0 < f >>> 0 ? i + 1 | 0 : i, f = _(u ^ i >>> 5, i, -1640531463, 374761361), o = c, a[t + 72 >> 2] = f ^ o, a[t + 76 >> 2] = o, r = ((i & 7) << 29 | u >>> 3) ^ r, i = i >>> 3 ^ n, r = _(r ^ i >>> 3, i, 513335077, -1615717275), i = c, a[t + 64 >> 2] = r ^ ((i & 268435455) << 4 | r >>> 28), a[t + 68 >> 2] = i ^ i >>> 28;
            break u;
          }
          if (r) {
            f = T(2304), o = T(2308), s = T(2312), l = T(2316), b = k[i | 0] << 16 | r << 8, h = b | k[i + (r >>> 1 | 0) | 0] << 24, i = k[(i + r | 0) - 1 | 0], r = h | i, f = (f ^ o) + u | 0, a[t + 64 >> 2] = R(r ^ f, u >>> 0 > f >>> 0 ? n + 1 | 0 : n), a[t + 68 >> 2] = c, f = s ^ l, i = i << 24 | (r & 65280) << 8 | (b >>> 8 & 65280 | h >>> 24), a[t + 72 >> 2] = R(f - u ^ ((i & 524287) << 13 | (i & -524288) >>> 19), 0 - ((u >>> 0 > f >>> 0) + n | 0) | 0), a[t + 76 >> 2] = c;
            break u;
          }
          i = w(2368), r = c, f = w(2376), o = c, s = w(2384), l = c, b = w(2392), h = c, a[t + 64 >> 2] = R(i ^ f ^ u, r ^ o ^ n), a[t + 68 >> 2] = c, a[t + 72 >> 2] = R(b ^ s ^ u, l ^ h ^ n), a[t + 76 >> 2] = c;
          break u;
        }
        if (r >>> 0 <= 128) {
          for (a[t + 104 >> 2] = 0, a[t + 108 >> 2] = 0, f = r, a[t + 96 >> 2] = _(r, 0, -2048144761, -1640531535), a[t + 100 >> 2] = c, s = i + r | 0, r = r - 1 >>> 5 | 0; o = a[t + 108 >> 2], a[t + 8 >> 2] = a[t + 104 >> 2], a[t + 12 >> 2] = o, o = a[t + 100 >> 2], a[t >> 2] = a[t + 96 >> 2], a[t + 4 >> 2] = o, o = r, r = r << 4, U(t + 80 | 0, t, r + i | 0, (s - r | 0) - 16 | 0, (o << 5) + 2304 | 0, u, n), r = a[t + 92 >> 2], a[t + 104 >> 2] = a[t + 88 >> 2], a[t + 108 >> 2] = r, r = a[t + 84 >> 2], a[t + 96 >> 2] = a[t + 80 >> 2], a[t + 100 >> 2] = r, r = o - 1 | 0, !!o; ) ;
          o = a[t + 104 >> 2], i = a[t + 96 >> 2], r = o + i | 0, s = a[t + 108 >> 2], l = a[t + 100 >> 2], b = s + l | 0, b = i >>> 0 > r >>> 0 ? b + 1 | 0 : b, r = _(r ^ b >>> 5, b, -1640531463, 374761361), b = c, a[t + 64 >> 2] = r ^ b, a[t + 68 >> 2] = b, i = _(i, l, -2048144761, -1640531535), r = c, u = _(f - u | 0, 0 - ((u >>> 0 > f >>> 0) + n | 0) | 0, 668265295, -1028477379), i = u + i | 0, r = r + c | 0, n = _(o, s, -1028477341, -2048144777), f = n + i | 0, i = c + (i >>> 0 < u >>> 0 ? r + 1 | 0 : r) | 0, i = n >>> 0 > f >>> 0 ? i + 1 | 0 : i, i = _(f ^ i >>> 5, i, -1640531463, 374761361), r = c, i = i ^ r, a[t + 72 >> 2] = 0 - i, a[t + 76 >> 2] = 0 - (((i | 0) != 0) + r | 0);
          break u;
        }
        if (r >>> 0 <= 240) {
          for (a[t + 104 >> 2] = 0, a[t + 108 >> 2] = 0, a[t + 96 >> 2] = _(r, 0, -2048144761, -1640531535), a[t + 100 >> 2] = c, f = 32; ; ) {
            if (f >>> 0 <= 159) {
              o = a[t + 108 >> 2], a[t + 24 >> 2] = a[t + 104 >> 2], a[t + 28 >> 2] = o, o = a[t + 100 >> 2], a[t + 16 >> 2] = a[t + 96 >> 2], a[t + 20 >> 2] = o, o = i + f | 0, U(t + 80 | 0, t + 16 | 0, o - 32 | 0, o - 16 | 0, f + 2272 | 0, u, n), o = a[t + 92 >> 2], a[t + 104 >> 2] = a[t + 88 >> 2], a[t + 108 >> 2] = o, o = a[t + 84 >> 2], a[t + 96 >> 2] = a[t + 80 >> 2], a[t + 100 >> 2] = o, f = f + 32 | 0;
              continue;
            }
            break;
          }
          for (f = a[t + 100 >> 2], f = _(a[t + 96 >> 2] ^ f >>> 5, f, -1640531463, 374761361), o = c, a[t + 96 >> 2] = f ^ o, a[t + 100 >> 2] = o, f = a[t + 108 >> 2], f = _(a[t + 104 >> 2] ^ f >>> 5, f, -1640531463, 374761361), o = c, a[t + 104 >> 2] = f ^ o, a[t + 108 >> 2] = o, f = 160; ; ) {
            if (r >>> 0 >= f >>> 0) {
              o = a[t + 108 >> 2], a[t + 56 >> 2] = a[t + 104 >> 2], a[t + 60 >> 2] = o, o = a[t + 100 >> 2], a[t + 48 >> 2] = a[t + 96 >> 2], a[t + 52 >> 2] = o, o = i + f | 0, U(t + 80 | 0, t + 48 | 0, o - 32 | 0, o - 16 | 0, f + 2147 | 0, u, n), o = a[t + 92 >> 2], a[t + 104 >> 2] = a[t + 88 >> 2], a[t + 108 >> 2] = o, o = a[t + 84 >> 2], a[t + 96 >> 2] = a[t + 80 >> 2], a[t + 100 >> 2] = o, f = f + 32 | 0;
              continue;
            }
            break;
          }
          f = a[t + 108 >> 2], a[t + 40 >> 2] = a[t + 104 >> 2], a[t + 44 >> 2] = f, f = a[t + 100 >> 2], a[t + 32 >> 2] = a[t + 96 >> 2], a[t + 36 >> 2] = f, i = i + r | 0, U(t + 80 | 0, t + 32 | 0, i - 16 | 0, i - 32 | 0, 2407, 0 - u | 0, 0 - (((u | 0) != 0) + n | 0) | 0), i = a[t + 84 >> 2], f = a[t + 80 >> 2], a[t + 96 >> 2] = f, a[t + 100 >> 2] = i, o = a[t + 88 >> 2], s = o + f | 0, l = a[t + 92 >> 2], b = l + i | 0, b = o >>> 0 > s >>> 0 ? b + 1 | 0 : b, s = _(s ^ b >>> 5, b, -1640531463, 374761361), b = c, a[t + 64 >> 2] = s ^ b, a[t + 68 >> 2] = b, i = _(f, i, -2048144761, -1640531535), f = c, u = _(r - u | 0, 0 - ((r >>> 0 < u >>> 0) + n | 0) | 0, 668265295, -1028477379), i = u + i | 0, r = f + c | 0, n = _(o, l, -1028477341, -2048144777), f = n + i | 0, i = c + (i >>> 0 < u >>> 0 ? r + 1 | 0 : r) | 0, i = n >>> 0 > f >>> 0 ? i + 1 | 0 : i, i = _(f ^ i >>> 5, i, -1640531463, 374761361), r = c, i = i ^ r, a[t + 72 >> 2] = 0 - i, a[t + 76 >> 2] = 0 - (((i | 0) != 0) + r | 0);
          break u;
        }
        if (!(u | n)) {
          u0(t - -64 | 0, i, r, 2304);
          break u;
        }
        for (; ; ) {
          if ((f | 0) != 12) {
            o = f << 4, s = w(o + 2304 | 0), b = c, l = w(o + 2312 | 0), o = (t + 96 | 0) + o | 0, h = u + s | 0, a[o >> 2] = h, b = n + b | 0, a[o + 4 >> 2] = s >>> 0 > h >>> 0 ? b + 1 | 0 : b, a[o + 8 >> 2] = l - u, a[o + 12 >> 2] = c - ((u >>> 0 > l >>> 0) + n | 0), f = f + 1 | 0;
            continue;
          }
          break;
        }
        u0(t - -64 | 0, i, r, t + 96 | 0);
      }
      i = a[t + 64 >> 2], r = a[t + 68 >> 2], u = a[t + 72 >> 2], n = a[t + 76 >> 2], a[e + 16 >> 2] = 0, a[e + 20 >> 2] = 0, a[e + 8 >> 2] = u, a[e + 12 >> 2] = n, a[e >> 2] = i, a[e + 4 >> 2] = r, a[e + 24 >> 2] = 0, a[e + 28 >> 2] = 0, d = t + 288 | 0;
    }
    function G(e, i) {
      var r = 0, u = 0, n = 0, t = 0, f = 0;
      for (r = i << 3, t = w(r + a[e >> 2] | 0), u = c, n = a[e + 28 >> 2], f = a[e + 24 >> 2] & w(a[e + 4 >> 2] + r | 0), u = n & c ^ u & a[e + 20 >> 2], n = a[e + 36 >> 2], f = f ^ t & a[e + 16 >> 2] ^ a[e + 32 >> 2] & w(a[e + 8 >> 2] + r | 0), r = u ^ n & c, u = 0, t = 0; ; ) {
        if (r | f) {
          n = f, f = n - 1 & n, r = r & r - !n, u = u + 1 | 0, t = u ? t : t + 1 | 0;
          continue;
        }
        break;
      }
      return c = t, u & 1 ^ a[e + 40 >> 2] >>> i;
    }
    function K(e, i, r, u, n) {
      var t = 0, f = 0, o = 0, b = 0, s = 0, l = 0, h = 0, v = 0, y = 0, x = 0, A = 0, X = 0, E = 0;
      s = d + -64 | 0, d = s;
      u: {
        if (b = k[n + 12 | 0] | k[n + 13 | 0] << 8, b >>> 0 < 3 || (h = k[n + 14 | 0] | k[n + 15 | 0] << 8, t = a[1008] - 16 >>> 3 | 0, l = b << 5, v = t >>> 0 < l >>> 0 ? t : l, l = (v >>> 0) / (b >>> 0) | 0, a[s + 56 >> 2] = l, t = s, f = _(h, 0, 2135587861, -1640531527), o = c, h = _(r, u, 2135587861, -1640531527), u = c, r = o + (u ^ i) | 0, o = e ^ h, f = o + f | 0, r = f >>> 0 < o >>> 0 ? r + 1 | 0 : r, o = _(r ^ f, r, 484763065, -1084733587), f = c, r = f >>> 29 | 0, r = _(((f & 536870911) << 3 | o >>> 29) ^ o, r ^ f, 321982955, -1798288965), f = c, a[t + 48 >> 2] = r ^ f, r = f, f = b << 6, _(r, 0, f - 32 | 0, 0), r = t, t = c, t = (t | 0) == 48 | t >>> 0 > 48 ? t - 48 | 0 : 0, f = f - 129 | 0, t = t >>> 0 < f >>> 0 ? t : f, y = t >>> 6 | 0, A = (g(b, l) - v | 0) + b | 0, v = l + (y >>> 0 >= A >>> 0) | 0, a[r + 52 >> 2] = v, o = t & 63, E = o, t = i, b = e | 1, f = o & 31, o >>> 0 >= 32 ? (i = b << f, f = 0) : (i = (1 << f) - 1 & b >>> 32 - f | t << f, f = b << f), a[r + 24 >> 2] = f, a[r + 28 >> 2] = i, i = r, r = u >>> 1 | 0, f = (u & 1) << 31 | h >>> 1, x = o ^ 63, b = x & 31, (x & 63) >>> 0 >= 32 ? (o = 0, r = r >>> b | 0) : (o = r >>> b | 0, r = ((1 << b) - 1 & r) << 32 - b | f >>> b), a[i + 40 >> 2] = r, a[i + 44 >> 2] = o, r = E & 31, E >>> 0 >= 32 ? (i = h << r, u = 0) : (i = (1 << r) - 1 & h >>> 32 - r | u << r, u = h << r), r = t >>> 1 | 0, e = (t & 1) << 31 | e >>> 1, t = x & 31, (x & 63) >>> 0 >= 32 ? (o = 0, e = r >>> t | 0) : (o = r >>> t | 0, e = ((1 << t) - 1 & r) << 32 - t | e >>> t), a[s + 32 >> 2] = e | u, a[s + 36 >> 2] = i | o, e = y - A | 0, e = (n + (g(l, y) + (e >>> 0 <= y >>> 0 ? e : 0) << 3) | 0) + 16 | 0, a[s + 8 >> 2] = e, e = e + (v << 3) | 0, a[s + 12 >> 2] = e, t = 1, a[s + 16 >> 2] = e + (l + (A >>> 0 <= y + 1 >>> 0) << 3), !v)) break u;
        for (n = G(s + 8 | 0, v - 1 | 0); ; ) {
          if (e = n & 1, t = !e, l >>> 0 <= X >>> 0 | e) break u;
          n = G(s + 8 | 0, X) | n, X = X + 1 | 0;
        }
      }
      return d = s - -64 | 0, t;
    }
    function Q(e) {
      var i = 0;
      return i = e - 48 | 0, i >>> 0 >= 10 && (e = e | 32, i = e - 97 >>> 0 >= 6 ? -1 : e - 87 | 0), i;
    }
    function Y(e, i) {
      for (var r = 0; ; ) {
        u: {
          if ((i | 0) != (r | 0)) {
            if ((Q(k[e + r | 0]) | 0) != -1) break u;
            i = r;
          }
          return i;
        }
        r = r + 1 | 0;
      }
    }
    function q(e, i, r) {
      var u = 0, n = 0, t = 0, f = 0, o = 0, b = 0, s = 0, l = 0, h = 0, v = 0, y = 0;
      b = d - 16 | 0, d = b, u = a[i >> 2], t = a[i + 8 >> 2];
      u: {
        if (!t) {
          f = r, r = u, t = 0;
          break u;
        }
        if (k[4045] != 1) {
          f = r, r = u;
          break u;
        }
        a[b + 12 >> 2] = u, h = u + t | 0, f = r;
        a: for (; ; ) {
          if (u >>> 0 < h >>> 0) {
            if (y = k[u | 0], u = a[b + 12 >> 2], s = u + 1 | 0, a[b + 12 >> 2] = s, t = -1, n = p[u | 0], u = n & 255, (n | 0) < 0) {
              r: {
                if (n >>> 0 > 4294967284 || (n = ((n >>> 0 > 4294967231) + (n >>> 0 > 4294967263) | 0) + (n >>> 0 > 4294967279) | 0, !n | (h - s | 0) < (n | 0))) break r;
                for (u = 63 >>> n & u, o = 0; ; ) {
                  if ((n | 0) != (o | 0)) {
                    if (v = k[o + s | 0], (v & 192) != 128) break r;
                    u = v & 63 | u << 6, o = o + 1 | 0;
                    continue;
                  }
                  break;
                }
                if ((u & -2048) == 55296 | (u | 0) > 1114111 | (u | 0) < a[(n << 2) + 2560 >> 2]) break r;
                a[b + 12 >> 2] = n + s, t = u;
              }
              u = t;
            }
            for (t = u, u = (u | 0) < 128 ? 1 : 202, n = 2640; ; ) if (u >>> 0 <= 1) {
              o = k[n + 4 | 0], u = t - (I[n >> 1] | (o & 1) << 16) | 0, t = (u | 0) < 0 | (u & o >>> 1 & 1 | u >>> 0 > k[n + 5 | 0]) ? t : t & 65536 | I[n + 2 >> 1] + t & 65535;
              r: {
                if ((t | 0) >= 128) for (u = (t >>> 0 > 65535) + (t >>> 0 > 2047 ? 2 : 1) | 0, p[f | 0] = t >>> g(u, 6) | 65408 >>> u; ; ) {
                  if (f = f + 1 | 0, (u | 0) <= 0) break r;
                  u = u - 1 | 0, p[f | 0] = t >>> g(u, 6) & 63 | 128;
                }
                p[f | 0] = (t | 0) == -1 ? y : t, f = f + 1 | 0;
              }
              u = a[b + 12 >> 2];
              continue a;
            } else {
              o = u >>> 1 | 0, s = n + g(o, 6) | 0, n = n + g((I[s >> 1] | (p[s + 4 | 0] & 1) << 16) <= (t | 0) ? o : 0, 6) | 0, u = u - o | 0;
              continue;
            }
          }
          break;
        }
        t = f - r | 0;
      }
      u: {
        if (!(a[i + 12 >> 2] | !t | k[4041] < 2)) {
          for (u = 0; ; ) {
            if ((t | 0) != (l | 0)) {
              i = k[r + l | 0], n = i - 48 | 0;
              a: {
                if (n >>> 0 >= 10) {
                  if (i = i | 32, i - 103 >>> 0 < 4294967290) break a;
                  n = i - 87 | 0;
                }
                r: {
                  if (!(u & 1)) {
                    i = u >>> 1 | 0, n = n << 4;
                    break r;
                  }
                  i = u >>> 1 | 0, n = n | k[f + i | 0];
                }
                p[i + f | 0] = n, u = u + 1 | 0;
              }
              l = l + 1 | 0;
              continue;
            }
            break;
          }
          t = u >>> 1 | 0;
          break u;
        }
        f = r;
      }
      z(e, f, t, a[998], a[999]), d = b + 16 | 0;
    }
    function N(e, i, r, u) {
      e = e | 0, i = i | 0, r = r | 0, u = u | 0;
      for (var n = 0, t = 0, f = 0, o = 0, b = 0, s = 0; ; ) {
        if ((o | 0) != 64) {
          n = s, t = t << 1 | n >>> 31, f = n << 1 | i >>> 31, n = (u | 0) == (t | 0) & f >>> 0 >= r >>> 0 | u >>> 0 < t >>> 0, b = n ? r : 0, s = f - b | 0, t = t - ((f >>> 0 < b >>> 0) + (n ? u : 0) | 0) | 0, i = i << 1 | e >>> 31, e = e << 1 | n, o = o + 1 | 0;
          continue;
        }
        break;
      }
      return c = i, e | 0;
    }
    function J(e, i, r, u) {
      var n = 0;
      return n = d - 16 | 0, d = n, P(n, e, i, r, u), d = n + 16 | 0, c = a[n + 12 >> 2] ^ a[n + 4 >> 2], a[n >> 2] ^ a[n + 8 >> 2];
    }
    function W(e, i, r, u) {
      for (var n = 0, t = 0, f = 0; ; ) {
        if ((t | 0) != 4) {
          n = t << 4, f = n + i | 0, n = e + n | 0, n = J(w(f) ^ a[n >> 2], c ^ a[n + 4 >> 2], w(f + 8 | 0) ^ a[n + 8 >> 2], c ^ a[n + 12 >> 2]) + r | 0, u = c + u | 0, u = r >>> 0 > n >>> 0 ? u + 1 | 0 : u, r = n, t = t + 1 | 0;
          continue;
        }
        break;
      }
      return i = _(u >>> 5 ^ r, u, -1640531463, 374761361), e = c, c = e, e ^ i;
    }
    function $(e, i, r, u) {
      var n = 0, t = 0, f = 0, o = 0, b = 0, s = 0, l = 0, h = 0;
      for (s = u + 128 | 0, o = r - 1 | 0, l = o >>> 10 | 0; ; ) {
        if ((b | 0) != (l | 0)) {
          for (r0(e, i + (b << 10) | 0, u, 16), t = 0; ; ) {
            if ((t | 0) != 8) {
              n = t << 3, f = n + e | 0, n = w(n + s | 0), h = n, n = a[f + 4 >> 2], a[f >> 2] = _(a[f >> 2] ^ (h ^ n >>> 15), c ^ n, -1640531535, 0), a[f + 4 >> 2] = c, t = t + 1 | 0;
              continue;
            }
            break;
          }
          b = b + 1 | 0;
          continue;
        }
        break;
      }
      r0(e, i + (o & -1024) | 0, u, o >>> 6 & 15), i0(e, (i + r | 0) + -64 | 0, u + 121 | 0);
    }
    function u0(e, i, r, u) {
      var n = 0;
      n = d + -64 | 0, d = n, n = S(n, 2496, 64), $(n, i, r, u), a[e >> 2] = e0(n, u, r), a[e + 4 >> 2] = c, a[e + 8 >> 2] = W(n, u + 117 | 0, _(r, 0, 668265295, -1028477379) ^ -1, c ^ -1), a[e + 12 >> 2] = c, d = n - -64 | 0;
    }
    function e0(e, i, r) {
      return W(e, i + 11 | 0, _(r, 0, -2048144761, -1640531535), c);
    }
    function r0(e, i, r, u) {
      for (var n = 0; ; ) {
        if ((u | 0) != (n | 0)) {
          i0(e, i + (n << 6) | 0, r + (n << 3) | 0), n = n + 1 | 0;
          continue;
        }
        break;
      }
    }
    function i0(e, i, r) {
      for (var u = 0, n = 0, t = 0, f = 0, o = 0, b = 0, s = 0, l = 0, h = 0; ; ) {
        if ((o | 0) != 8) {
          n = o << 3, t = w(n + i | 0), f = c, h = w(r + n | 0), u = e + ((o ^ 1) << 3) | 0, s = u, l = a[u >> 2], b = l + t | 0, u = f + a[u + 4 >> 2] | 0, a[s >> 2] = b, a[s + 4 >> 2] = b >>> 0 < l >>> 0 ? u + 1 | 0 : u, u = e + n | 0, n = u, b = a[u + 4 >> 2], u = a[u >> 2], f = _(f ^ c, 0, t ^ h, 0), t = u + f | 0, u = b + c | 0, a[n >> 2] = t, a[n + 4 >> 2] = t >>> 0 < f >>> 0 ? u + 1 | 0 : u, o = o + 1 | 0;
          continue;
        }
        break;
      }
    }
    function _0(e) {
      return e = e | 0, +(+(L(k[e + 8 | 0] | k[e + 9 | 0] << 8 | (k[e + 10 | 0] << 16 | k[e + 11 | 0] << 24), k[e + 12 | 0] | k[e + 13 | 0] << 8 | (k[e + 14 | 0] << 16 | k[e + 15 | 0] << 24)) >>> 0) + +(c >>> 0) * 4294967296);
    }
    function d0(e, i) {
      return e = e | 0, i = i | 0, K(k[e | 0] | k[e + 1 | 0] << 8 | (k[e + 2 | 0] << 16 | k[e + 3 | 0] << 24), k[e + 4 | 0] | k[e + 5 | 0] << 8 | (k[e + 6 | 0] << 16 | k[e + 7 | 0] << 24), k[e + 8 | 0] | k[e + 9 | 0] << 8 | (k[e + 10 | 0] << 16 | k[e + 11 | 0] << 24), k[e + 12 | 0] | k[e + 13 | 0] << 8 | (k[e + 14 | 0] << 16 | k[e + 15 | 0] << 24), i) | 0;
    }
    function w0() {
      return a[1008];
    }
    function v0(e, i) {
      e = e | 0, i = i | 0;
      var r = 0;
      r = d - 16 | 0, d = r, i = C(e, i);
      u: {
        if (i || (i = 0, e = k[4040], (e | 0) == 4)) break u;
        a[r >> 2] = (e | 0) == 1 ? 1771 : 0, m(1698, r), i = 6;
      }
      return d = r + 16 | 0, a[(i << 2) + 1024 >> 2];
    }
    function y0(e, i) {
      e = e | 0, i = i | 0;
      var r = 0, u = 0, n = 0, t = 0, f = 0, o = 0, b = 0;
      n = d - 48 | 0, d = n, r = C(e, i);
      u: {
        if (r) break u;
        u = a[996], o = u, r = a[997], b = r, t = u + 7 | 0, r = t >>> 0 < 7 ? r + 1 | 0 : r, f = r >>> 3 | 0, u = k[a[(k[4040] << 2) + 2240 >> 2] + 6 | 0], r = u ? o : (r & 7) << 29 | t >>> 3, t = r + a[1012] | 0, u = u ? b : f, u = r >>> 0 > t >>> 0 ? u + 1 | 0 : u, f = i - 8 | 0;
        a: {
          if (u | (f | 0) != (t | 0)) {
            if (u | !u & t >>> 0 > f >>> 0) {
              V(i), r = 4;
              break u;
            }
            a[n + 32 >> 2] = 1644, m(1651, n + 32 | 0);
            break a;
          }
          if (u = w(e + f | 0), r = c, (O(e, f) | 0) != (u | 0) | (r | 0) != (c | 0)) {
            a[n + 16 >> 2] = 1635, m(1651, n + 16 | 0);
            break a;
          }
          if (r = 0, !(k[(e + i | 0) - 9 | 0] >>> (o - 1 & 7) + 1 | 0)) break u;
          a[n >> 2] = 1688, m(1651, n);
        }
        r = 5;
      }
      return d = n + 48 | 0, a[(r << 2) + 1024 >> 2];
    }
    function m0(e, i) {
      e = e | 0, i = i | 0;
      var r = 0, u = 0, n = 0, t = 0, f = 0, o = 0, b = 0, s = 0, l = 0, h = 0, v = 0, y = 0, x = 0, A = 0, X = 0;
      o = d - 2048 | 0, d = o;
      u: {
        if (k[4040] == 4) {
          u = k[e | 0] | k[e + 1 | 0] << 8 | (k[e + 2 | 0] << 16 | k[e + 3 | 0] << 24), t = k[e + 4 | 0] | k[e + 5 | 0] << 8 | (k[e + 6 | 0] << 16 | k[e + 7 | 0] << 24), r = k[e + 8 | 0] | k[e + 9 | 0] << 8 | (k[e + 10 | 0] << 16 | k[e + 11 | 0] << 24), e = k[e + 12 | 0] | k[e + 13 | 0] << 8 | (k[e + 14 | 0] << 16 | k[e + 15 | 0] << 24), b = L(r, e), e = K(u, t, r, e, i + b | 0);
          break u;
        }
        for (r = a[e >> 2], t = a[e + 4 >> 2], h = a[e + 8 >> 2], X = a[e + 12 >> 2], v = k[4043], e = 0, y = a[996], b = a[997]; ; ) {
          if ((e | 0) != (v | 0)) {
            x = o + (e << 3) | 0, s = 0, f = _(t, s, y, 0), n = c, A = r, _(r, 0, y, 0), r = n, u = c, f = u + f | 0, r = u >>> 0 > f >>> 0 ? r + 1 | 0 : r, n = _(b, 0, t, 0), s = r + n | 0, r = c, n = n >>> 0 > s >>> 0 ? r + 1 | 0 : r, r = _(b, 0, A, 0) + f | 0, u = c, u = r >>> 0 < f >>> 0 ? u + 1 | 0 : u, r = n, n = u, u = u + s | 0, r = n >>> 0 > u >>> 0 ? r + 1 | 0 : r, a[x >> 2] = u, a[x + 4 >> 2] = r, e = e + 1 | 0, r = _(A, t, -561844331, -785111741) + h | 0, u = c + X | 0, t = r >>> 0 < h >>> 0 ? u + 1 | 0 : u;
            continue;
          }
          break;
        }
        for (i = i + a[1012] | 0, e = 1; ; ) {
          if ((l | 0) == (v | 0)) e = (e | 0) != 0;
          else {
            u = a[o + (l << 3) >> 2], e = e & k[i + (u >>> 3 | 0) | 0] >>> (u & 7), l = l + 1 | 0;
            continue;
          }
          break;
        }
      }
      return d = o + 2048 | 0, e | 0;
    }
    function p0(e, i, r) {
      e = e | 0, i = i | 0, r = r | 0;
      var u = 0, n = 0, t = 0, f = 0, o = 0, b = 0, s = 0, l = 0, h = 0, v = 0, y = 0;
      u = d - 320 | 0, d = u, n = r & 3, f = i, o = r & 2, o && (f = w(i), t = c), a[u + 156 >> 2] = n, a[u + 148 >> 2] = t, a[u + 144 >> 2] = f, b = r >>> 2 | 0, a[u + 152 >> 2] = b, h = k[4041];
      u: {
        a: {
          r: {
            if (o) {
              i: switch (h | 0) {
                case 0:
                  m(1779, 0), e = 1;
                  break u;
                default:
                  a[u + 112 >> 2] = h >>> 0 <= 5 ? a[(h << 2) + 2576 >> 2] : 0, m(1088, u + 112 | 0), e = 1;
                  break u;
                case 1:
                case 2:
                  break r;
                case 4:
                  break i;
              }
              t = a[u + 144 >> 2], r = a[u + 148 >> 2], f = (n | 0) == 2 & (r | 0) < 0;
              i: {
                if (f) {
                  if (n = r, i = t - -2147483648 | 0, !(i >>> 0 < 2147483648 ? n + 1 | 0 : n) & i >>> 0 < 2147483649) break a;
                  e = 1972;
                  break i;
                }
                if (!r) break r;
                e = 2207;
              }
              a[u + 128 >> 2] = e, a[u + 136 >> 2] = f ? 0 - t | 0 : t, a[u + 140 >> 2] = f ? 0 - (((t | 0) != 0) + r | 0) | 0 : r, m(1126, u + 128 | 0), e = 2;
              break u;
            }
            if (r >>> 0 >= 67108868) {
              a[u >> 2] = b, m(1392, u), e = 2;
              break u;
            }
            i: {
              e: {
                n: {
                  t: {
                    if (!n) {
                      t = a[u + 148 >> 2], o = a[u + 144 >> 2], l = o, n = 0, f = b;
                      f: {
                        b: switch (h - 2 | 0) {
                          case 0:
                          case 2:
                            f = 0;
                            o: {
                              if (r >>> 0 < 4 || (s = 1, t = k[l | 0], f = 1, (t | 0) == 45)) break o;
                              s = 0, f = (t | 0) == 43;
                            }
                            for (y = f >>> 0 < b >>> 0 ? b : f, o = 0, t = 0, n = f; ; ) {
                              if ((n | 0) != (y | 0)) {
                                if (v = k[n + l | 0] - 48 | 0, (t | 0) == 429496729 & o >>> 0 > 2576980377 | t >>> 0 > 429496729 | v >>> 0 > 9 || (o = _(o, t, 10, 0), t = c, (t | 0) == -1 & o >>> 0 > (v ^ -1) >>> 0)) break e;
                                n = n + 1 | 0, o = o + v | 0, t = o >>> 0 < v >>> 0 ? t + 1 | 0 : t;
                                continue;
                              }
                              break;
                            }
                            if (n = (o | 0) != 0, (n & (t | 0) == -2147483648 | t >>> 0 > 2147483648) & s | f >>> 0 >= b >>> 0) break e;
                            if (t = s ? 0 - (n + t | 0) | 0 : t, o = s ? 0 - o | 0 : o, s = k[l | 0], n = (s | 0) == 45 ? 2 : 3, f = 0, (h | 0) == 2) break i;
                            if ((t | 0) > 0 | (t | 0) >= 0 | (s | 0) != 45) break f;
                            if (n = t, s = o - -2147483648 | 0, n = s >>> 0 < 2147483648 ? n + 1 | 0 : n, !n & s >>> 0 >= 2147483649 | n) break e;
                            n = 2;
                            break i;
                          case 3:
                            if (k[l | 0] != 123 | r >>> 0 < 12 | k[(b + l | 0) - 1 | 0] != 125) break t;
                            s = l + 1 | 0, f = b - 2 | 0;
                            break n;
                          case 1:
                            break b;
                          default:
                            break i;
                        }
                        if (r & 4) break e;
                        if ((Y(l, b) | 0) == (b | 0)) break i;
                        break e;
                      }
                      if ((t | 0) == 1 | t >>> 0 > 1) break e;
                      break i;
                    }
                    f: switch (h - 2 | 0) {
                      case 0:
                      case 2:
                        a[u + 80 >> 2] = a[(h << 2) + 2576 >> 2], m(1052, u + 80 | 0), e = 1;
                        break u;
                      case 3:
                        break f;
                      default:
                        break r;
                    }
                    if ((b | 0) == 16) break r;
                    a[u + 96 >> 2] = b, m(1186, u + 96 | 0), e = 2;
                    break u;
                  }
                  s = l, f = b;
                }
                for (v = f >>> 0 < 33; ; ) {
                  n: {
                    if ((n | 0) == (f | 0)) {
                      n = f;
                      break n;
                    }
                    t: {
                      if (!(!(1 << n & 8659200) | (v | n >>> 0 > 23))) {
                        if (k[n + s | 0] != 45) break n;
                        break t;
                      }
                      if ((Q(k[n + s | 0]) | 0) == -1) break n;
                    }
                    n = n + 1 | 0;
                    continue;
                  }
                  break;
                }
                if ((f & -5) != 32 | n >>> 0 < f >>> 0) break e;
                n = 0, f = b;
                break i;
              }
              e = Y(l, b), i = e >>> 0 < b >>> 0 & e >>> 0 > 24 & r >>> 0 > 163, e = i ? e - 24 | 0 : 0, a[u - -64 >> 2] = e + l, r = h << 2, a[u + 52 >> 2] = a[r + 2608 >> 2], a[u + 48 >> 2] = a[r + 2576 >> 2], a[u + 56 >> 2] = i ? 1968 : 2207, a[u + 60 >> 2] = b - e, m(2048, u + 48 | 0), e = 2;
              break u;
            }
            a[u + 156 >> 2] = n, a[u + 152 >> 2] = f, a[u + 144 >> 2] = o, a[u + 148 >> 2] = t;
          }
          if (!(n & 2)) {
            r = a[u + 156 >> 2], a[u + 40 >> 2] = a[u + 152 >> 2], a[u + 44 >> 2] = r, r = a[u + 148 >> 2], a[u + 32 >> 2] = a[u + 144 >> 2], a[u + 36 >> 2] = r, q(u + 208 | 0, u + 32 | 0, i + b | 0), i = a[u + 236 >> 2], a[e + 24 >> 2] = a[u + 232 >> 2], a[e + 28 >> 2] = i, i = a[u + 228 >> 2], a[e + 16 >> 2] = a[u + 224 >> 2], a[e + 20 >> 2] = i, i = a[u + 220 >> 2], a[e + 8 >> 2] = a[u + 216 >> 2], a[e + 12 >> 2] = i, i = a[u + 212 >> 2], a[e >> 2] = a[u + 208 >> 2], a[e + 4 >> 2] = i, e = 0;
            break u;
          }
          if ((h | 0) != 1) break a;
          for (r = a[u + 144 >> 2], b = 0 - r | 0, i = a[u + 148 >> 2], l = 0 - (i + ((r | 0) != 0) | 0) | 0, f = (n | 0) == 2 & (i | 0) < 0, o = f ? b : r, t = f ? l : i, l = u + 308 | 0, n = l; r = N(o, t, 10, 0), b = c, s = _(r, b, 246, 0) + o | 0, i = n, n = n - 1 | 0, p[n | 0] = s | 48, s = !t & o >>> 0 > 9 | (t | 0) != 0, o = r, t = b, !!s; ) ;
          f && (n = i - 2 | 0, p[n | 0] = 45), a[u + 192 >> 2] = n, a[u + 200 >> 2] = l - n, a[u + 204 >> 2] = 0, i = a[u + 204 >> 2], a[u + 24 >> 2] = a[u + 200 >> 2], a[u + 28 >> 2] = i, i = a[u + 196 >> 2], a[u + 16 >> 2] = a[u + 192 >> 2], a[u + 20 >> 2] = i, q(u + 160 | 0, u + 16 | 0, u + 208 | 0), i = a[u + 188 >> 2], a[e + 24 >> 2] = a[u + 184 >> 2], a[e + 28 >> 2] = i, i = a[u + 180 >> 2], a[e + 16 >> 2] = a[u + 176 >> 2], a[e + 20 >> 2] = i, i = a[u + 172 >> 2], a[e + 8 >> 2] = a[u + 168 >> 2], a[e + 12 >> 2] = i, i = a[u + 164 >> 2], a[e >> 2] = a[u + 160 >> 2], a[e + 4 >> 2] = i, e = 0;
          break u;
        }
        i = a[u + 148 >> 2], a[u + 160 >> 2] = a[u + 144 >> 2], a[u + 164 >> 2] = i, z(u + 208 | 0, u + 160 | 0, (h | 0) == 4 ? 4 : 8, a[998], a[999]), i = a[u + 236 >> 2], a[e + 24 >> 2] = a[u + 232 >> 2], a[e + 28 >> 2] = i, i = a[u + 228 >> 2], a[e + 16 >> 2] = a[u + 224 >> 2], a[e + 20 >> 2] = i, i = a[u + 220 >> 2], a[e + 8 >> 2] = a[u + 216 >> 2], a[e + 12 >> 2] = i, i = a[u + 212 >> 2], a[e >> 2] = a[u + 208 >> 2], a[e + 4 >> 2] = i, e = 0;
      }
      return d = u + 320 | 0, a[(e << 2) + 1024 >> 2];
    }
    function x0(e, i, r) {
      e = e | 0, i = i | 0, r = r | 0;
      var u = 0, n = 0, t = 0, f = 0, o = 0, b = 0, s = 0, l = 0;
      u = d - 32 | 0, d = u, n = r, r = a[1008];
      u: {
        a: {
          if (n >>> 0 < r >>> 0) {
            r = 1268, t = 4, i = 1753;
            break a;
          }
          if (n = a[1006], f = a[1007], o = j(k[e + 8 | 0] | k[e + 9 | 0] << 8 | (k[e + 10 | 0] << 16 | k[e + 11 | 0] << 24), k[e + 12 | 0] | k[e + 13 | 0] << 8 | (k[e + 14 | 0] << 16 | k[e + 15 | 0] << 24)), b = c, s = w(i), l = c, a[1018] = o, a[1019] = b, a[1016] = n, a[1017] = f, S(4080, i + 8 | 0, r - 8 | 0), i = r + 8 | 0, a[1014] = i, (O(4064, i) | 0) == (s | 0) & (c | 0) == (l | 0)) break u;
          r = 1621, t = 5, i = 1763;
        }
        e = L(k[e + 8 | 0] | k[e + 9 | 0] << 8 | (k[e + 10 | 0] << 16 | k[e + 11 | 0] << 24), k[e + 12 | 0] | k[e + 13 | 0] << 8 | (k[e + 14 | 0] << 16 | k[e + 15 | 0] << 24)), a[u + 16 >> 2] = r, a[u + 8 >> 2] = e, a[u + 12 >> 2] = c, a[u >> 2] = i, m(1489, u);
      }
      return d = u + 32 | 0, a[(t << 2) + 1024 >> 2];
    }
    function g0(e, i, r, u) {
      return e = e | 0, i = i | 0, r = r | 0, u = u | 0, r = _(N(e, i, r, u), c, r, u), u = e - r | 0, c = i - (c + (e >>> 0 < r >>> 0) | 0) | 0, u | 0;
    }
    function _(e, i, r, u) {
      var n = 0, t = 0, f = 0, o = 0, b = 0, s = 0;
      return n = r & 65535, t = e & 65535, f = g(n, t), o = r >>> 16 | 0, s = g(t, o), b = e >>> 16 | 0, t = g(n, b) + (f >>> 16 | 0) | 0, n = s + (t & 65535) | 0, c = (g(i, r) + g(o, b) | 0) + g(e, u) + (t >>> 16) + (n >>> 16) | 0, f & 65535 | n << 16;
    }
    return f0 = k, { digest: p0, load: y0, has: m0, open: v0, shardBytes: w0, shardOffset: _0, checkShard: x0, shardHas: d0 };
  }
  return k0(n0);
}
var HEAP = 65536, DATA_AT = 1024, DATA = `\0\0\0\x001\0\0;\0\0A\x07\0\0Z\x07\0\x009\x07\0\0N\x07\0\0key type %s takes no bytes as a key\0key type %s takes no integer as a key\0key type int32 needs a key from -2^31 to 2^32-1, not %s%llu\0key type uuid needs 16 bytes, not %u\0text\0it looks like gzip: decompress it first\0is cut short\0it looks like HTML: check its address\0a key of hex digits in pairs\0the file is truncated: it has only %u bytes\0a key is at most 16 MiB, not %u bytes\x0032 hex digits, with or without the usual dashes and braces\0the file is %s, or was replaced after it was opened: its shard at byte %llu %s\0not a filter: %s\0TypeError\0RangeError\0integer\0header\0has the wrong checksum\0length\0the file is damaged: its %s is wrong\0last byte\0only a static filter can be opened: load a %s one\0uuid\0truncated\0damaged\0classic\0an integer key needs a known key type: load the filter with \`keyType\`\0CORRUPT\0NOT_A_FILTER\0UNSUPPORTED\0TRUNCATED\0int32\0a decimal key from -2^63 to 2^64-1\0a decimal key from -2^31 to 2^32-1\0...\0-\0it has no signature (for another format, use Filter.load from "isobloom")\0key type %s needs %s, not "%s%.*s"\0isobloom/lite reads only a binary isobloom file, classic or static, with the default scheme: use Filter.load from "isobloom"\x008949\0MZBF\0libb\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0L\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\xB8\xFEl9#\xA4K\xBE|\x81,\xF7!\xAD\xDE\xD4m\xE9\x83\x90\x97\xDBr@\xA4\xA4\xB7\xB3g\xCBy\xE6N\xCC\xC0\xE5x\x82Z\xD0}\xCC\xFFr!\xB8\bFt\xF7C$\x8E\xE05\x90\xE6\x81:&L<(R\xBB\x91\xC3\0\xCB\x88\xD0e\x8B\x1BS.\xA3qdH\x97\xA2\r\xF9N8\xEFF\xA9\xDE\xAC\xD8\xA8\xFAv?\xE3\x9C4?\xF9\xDC\xBB\xC7\xC7\vO\x8AQ\xE0K\xCD\xB4Y1\xC8\x9F~\xC9\xD9xsd\xEA\xC5\xAC\x834\xD3\xEB\xC3\xC5\x81\xA0\xFF\xFAc\xEB\r\xDDQ\xB7\xF0\xDAI\xD3U&)\xD4h\x9E+\xBEX}G\xA1\xFC\x8F\xF8\xB8\xD1z\xD01\xCEE\xCB:\x8F\x95(\xAF\xD7\xFB\xCA\xBBK@~=\xAE\xB2\xC2\0\0\0\0\x87\xCA\xEB\x85\xB1y7\x9EO\xEB\xD4'=\xAE\xB2\xC2\xF9y7\x9E\xB1gVc\xAE\xB2\xC2w\xCA\xEB\x85w\xCA\xEB\x85\0\0\0\0\xC5gV/\xEB\xD4'\xB1y7\x9E\0\0\0\0\0\0\0\0\x80\0\0\0\0\b\0\0\0\0\0\0\0\0\0\xC7\0\0F\0\0\x90\0\0d\x07\0\0\xD4\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0j\x07\0\0'\0\0\x8D\x07\0\0\x96\0\0\0\0\0\0\0\0\0\0A\0 \0\0\xB5\0\x07\0\0\xC0\0 \0\0\xD8\0 \0\0\0\0.2\09\0J\0,x\x87\xFF\0\0y\0\x7F\xF4\xFE\0\0\x81\xD2\0\0\0\x82\0\x86\xCE\0\0\0\x87\0\0\0\x89\xCD\0\0\x8B\0\0\0\x8EO\0\0\0\x8F\xCA\0\0\0\x90\xCB\0\0\0\x91\0\0\0\x93\xCD\0\0\0\x94\xCF\0\0\0\x96\xD3\0\0\0\x97\xD1\0\0\0\x98\0\0\0\x9C\xD3\0\0\0\x9D\xD5\0\0\0\x9F\xD6\0\0\0\xA0\0\xA6\xDA\0\0\0\xA7\0\0\0\xA9\xDA\0\0\0\xAC\0\0\0\xAE\xDA\0\0\0\xAF\0\0\0\xB1\xD9\0\0\xB3\0\xB7\xDB\0\0\0\xB8\0\0\0\xBC\0\0\0\xC4\0\0\0\xC5\0\0\0\xC7\0\0\0\xC8\0\0\0\xCA\0\0\0\xCB\0\xDE\0\xF1\0\0\0\xF2\0\xF6\x9F\xFF\0\0\xF7\xC8\xFF\0\0\xF8\0& ~\xFF\0\0"\0:+*\0\0;\0\0\0=]\xFF\0\0>(*\0\0A\0\0\0C=\xFF\0\0DE\0\0\0EG\0\0\0F\0\bEt\0\0\0p\0v\0\0\0\x7Ft\0\0\0\x86&\0\0\0\x88%\0\0\x8C@\0\0\0\x8E?\0\0\x91 \0\0\xA3 \0\0\b\xC2\0\0\0\xCF\b\0\0\0\xD0\xE2\xFF\0\0\xD1\xE7\xFF\0\0\xD5\xF1\xFF\0\0\xD6\xEA\xFF\0\0\xD8\0\xF0\xCA\xFF\0\0\xF1\xD0\xFF\0\0\xF4\xC4\xFF\0\0\xF5\xC0\xFF\0\0\xF7\0\0\0\xF9\xF9\xFF\0\0\xFA\0\0\0\xFD~\xFF\0\0P\0\0 \0\0\`\0 \x8A\04\xC0\0\0\0\xC1\0\f\xD0\0^10\0\0%\xA0\`\0%\xC7\`\0\0\xCD\`\0\0\xF8\xF8\xFF\0\x80\xB2\xE7\0\0\x81\xB3\xE7\0\0\x82\xBC\xE7\0\0\x83\xBE\xE7\0\x85\xBD\xE7\0\0\x86\xC4\xE7\0\0\x87\xDC\xE7\0\0\x88\xC3\x89\0\0\x90@\xF4\0*\xBD@\xF4\0\0\0\x94\x9B\xC6\xFF\0\0\x9EA\xE2\0\0\xA0\0^\b\xF8\xFF\0\x07\xF8\xFF\0(\xF8\xFF\0\x078\xF8\xFF\0\x07H\xF8\xFF\0Y\xF8\xFFh\xF8\xFF\0\x07\x88\xF8\xFF\0\x07\x98\xF8\xFF\0\x07\xA8\xF8\xFF\0\x07\xB8\xF8\xFF\0\xBA\xB6\xFF\0\xBC\xF7\xFF\0\0\xBE\xFB\xE3\0\0\xC8\xAA\xFF\0\xCC\xF7\xFF\0\0\xD8\xF8\xFF\0\xDA\x9C\xFF\0\xE8\xF8\xFF\0\xEA\x90\xFF\0\xEC\xF9\xFF\0\0\xF8\x80\xFF\0\xFA\x82\xFF\0\xFC\xF7\xFF\0\0&!\xA3\xE2\0\0*!A\xDF\0\0+!\xBA\xDF\0\x002!\0\0\0\`!\0\0\x83!\0\0\0\xB6$\0\0\0,0\0\0/\`,\0\0\0b,	\xD6\0\0c,\xF1\0\0d,\xD6\0\0g,\0m,\xE4\xD5\0\0n,\xD6\0\0o,\xE1\xD5\0\0p,\xE2\xD5\0\0r,\0\0\0u,\0\0\0~,\xC1\xD5\0\x80,\0b\xEB,\0\xF2,\0\0\0@\xA6\0,\x80\xA6\0"\xA7\0\f2\xA7\0<y\xA7\0}\xA7\xFCu\0\0~\xA7\0\b\x8B\xA7\0\0\0\x8D\xA7\xD8Z\0\0\x90\xA7\0\x96\xA7\0\xAA\xA7\xBCZ\0\0\xAB\xA7\xB1Z\0\0\xAC\xA7\xB5Z\0\0\xAD\xA7\xBFZ\0\0\xAE\xA7\xBCZ\0\0\xB0\xA7\xEEZ\0\0\xB1\xA7\xD6Z\0\0\xB2\xA7\xEBZ\0\0\xB3\xA7\xA0\0\0\xB4\xA7\0\xC4\xA7\xD0\xFF\0\0\xC5\xA7\xBDZ\0\0\xC6\xA7\xC8u\0\0\xC7\xA7\0\xD0\xA7\0\0\0\xD6\xA7\0\xF5\xA7\0\0\0p\xAB0h\0O!\xFF \0\0\0(\0'\xB0(\0#p'\0
|'\0\x8C'\0\x94'\0\x80\f@\02\xA0 \0@n \0\0\xE9"\0!\x89IBF\r

\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0`;

// js/src/base/key.js
var encoder;
function encodeKey(key, badKey2) {
  if (typeof key == "number" || typeof key == "bigint") {
    let isNumber = typeof key == "number";
    if (isNumber ? !Number.isSafeInteger(key) : key < -(2 ** 63) || key >= 2 ** 64)
      throw badKey2(RangeError, isNumber ? "a safe integer" : "from -2^63 to 2^64-1", key);
    return [new Uint8Array(BigInt64Array.of(BigInt(key)).buffer), key < 0 ? 34 : 35];
  }
  encoder ??= new import_node_util.TextEncoder();
  let isText = typeof key == "string", bytes = isText ? encoder.encode(key.slice(0, 16777217)) : asBytes(key);
  if (!bytes) throw badKey2(TypeError, "a string, an integer or bytes", key);
  if (bytes.length > 16777216) throw badKey2(RangeError, "at most 16 MiB", key);
  return [bytes, bytes.length * 4 + (isText ? 0 : 1)];
}

// js/src/lite/message.js
var readString = (bytes, start, end = bytes.indexOf(0, start)) => new import_node_util.TextDecoder().decode(bytes.subarray(start, end));
function formatMessage(bytes, format, next) {
  let view = new DataView(bytes.buffer), take = () => (next += 4, view.getUint32(next - 4, !0));
  return readString(bytes, format).replace(/%(llu|u|s|\.\*s)/g, (_, type) => {
    if (type === "llu")
      return next += 8 + next % 8, `${view.getBigUint64(next - 8, !0)}`;
    let value = take();
    if (type === "u") return `${value}`;
    if (type === "s") return readString(bytes, value);
    let start = take();
    return readString(bytes, start, start + Math.min(value, 40)).replace(/\p{Cc}/gu, "?") + (value > 40 ? "..." : "");
  });
}

// js/src/lite/instance.js
var DIGEST = HEAP, FILE = DIGEST + 32, USUAL_KEY_BYTES = 1024, show = (key) => typeof key == "number" || typeof key == "bigint" || !key ? key : typeof key, badKey = (Class, expected, key) => Object.assign(new Class(`key must be ${expected}, not ${show(key)}`), { reason: "BAD_KEY" }), Instance = class {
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
  /** @param {number} outcome what a call returned: 0, or the address of its sort of error */
  check(outcome) {
    if (!outcome) return;
    let sort = (
      /** @type {import("../base/errors.js").Sort} */
      readString(this.bytes, outcome)
    );
    throw sort === "TypeError" || sort === "RangeError" ? Object.assign(new globalThis[sort](this.message), { reason: "BAD_KEY" }) : new FilterError(sort, this.message);
  }
  /**
   * Leaves a key's digest at DIGEST.
   * @param {unknown} key
   */
  digest(key) {
    let [bytes, tag] = encodeKey(key, badKey);
    bytes.length > this.keyRoom && (this.core = this.grow(2 * bytes.length)), this.bytes.set(bytes, this.keyAt), this.check(this.core.digest(DIGEST, this.keyAt, tag));
  }
};

// js/src/lite/range.js
var PARTIAL = 206, PAST_THE_END = 416;
async function startOf({ body }, size) {
  let bytes = new Uint8Array(size), reader = body?.getReader(), filled = 0;
  for (; filled <= size; ) {
    let chunk = (await reader?.read())?.value;
    if (!chunk) return bytes.subarray(0, filled);
    bytes.set(chunk.subarray(0, size - filled), filled), filled += chunk.length;
  }
  return reader?.cancel().catch(() => {
  }), bytes;
}
async function fetchRange(url, { fetch = globalThis.fetch, signal }, start, size, check) {
  let headers = { range: `bytes=${start}-${start + size - 1}` }, response = await fetch(url, { headers, signal }), { ok, status } = response, bytes;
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

// js/src/lite/shards.js
var MOST_KEPT = 1024;
function askerOfShards(instance, url, options) {
  let kept = /* @__PURE__ */ new Map(), starting = /* @__PURE__ */ new Map();
  return async (key) => {
    instance.digest(key);
    let offset = instance.core.shardOffset(DIGEST), digest = instance.bytes.slice(DIGEST, FILE), stage = (bytes) => {
      instance.bytes.set(digest, DIGEST), instance.bytes.set(bytes, FILE);
    }, shard = kept.get(offset) ?? starting.get(offset);
    return shard || (shard = fetchRange(url, options, offset, instance.core.shardBytes(), (bytes) => {
      stage(bytes), instance.check(instance.core.checkShard(DIGEST, FILE, bytes.length)), kept.set(offset, bytes);
      let [oldest] = kept.keys();
      kept.size > MOST_KEPT && kept.delete(oldest);
    }), starting.set(offset, shard), Promise.resolve().then(() => starting.clear())), stage(await shard), instance.core.shardHas(DIGEST, FILE) === 1;
  };
}

// js/src/lite.js
var MAX_FILE_BYTES = 2 ** 29, FORMAT_STATIC_HEAD_BYTES = 88;
function load(bytes) {
  let file = asBytes(bytes);
  if (!file) throw new TypeError("load takes a Uint8Array or an ArrayBuffer");
  if (file.length > MAX_FILE_BYTES)
    throw new FilterError("TOO_LARGE", 'a file over 512 MiB needs Filter.load from "isobloom"');
  let instance = new Instance(file.length);
  return instance.bytes.set(file, FILE), instance.check(instance.core.load(FILE, file.length)), {
    has(key) {
      return instance.digest(key), instance.core.has(DIGEST, FILE) === 1;
    }
  };
}
async function open(url, options = {}) {
  let instance = new Instance(16384);
  return await fetchRange(url, options, 0, FORMAT_STATIC_HEAD_BYTES, (head) => {
    instance.bytes.set(head, FILE), instance.check(instance.core.open(FILE, head.length));
  }), { has: askerOfShards(instance, url, options) };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  load,
  open
});
