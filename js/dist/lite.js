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
function instantiate(c0) {
  var s0, Y = new ArrayBuffer(16), l0 = new Int32Array(Y), h0 = new Float64Array(Y);
  function q(R, U) {
    l0[R] = U;
  }
  function _0() {
    return h0[0];
  }
  function d0(R) {
    var U = R.env, w0 = U.memory, B = w0.buffer, p = new Int8Array(B), v0 = new Int16Array(B), f = new Int32Array(B), b = new Uint8Array(B), V = new Uint16Array(B), H = Math.imul, y0 = R.host, m0 = y0.describe, B0 = U.setTempRet0, w = 36912, k = 0;
    function v(i) {
      return k = b[i + 4 | 0] | b[i + 5 | 0] << 8 | (b[i + 6 | 0] << 16 | b[i + 7 | 0] << 24), b[i | 0] | b[i + 1 | 0] << 8 | (b[i + 2 | 0] << 16 | b[i + 3 | 0] << 24);
    }
    function A(i, e) {
      var r = 0;
      r = w - 16 | 0, w = r, f[r + 12 >> 2] = e, m0(i | 0, e | 0), w = r + 16 | 0;
    }
    function Z(i, e, r, u) {
      var a = 0, t = 0, n = 0, o = 0, c = 0;
      return n = v(i), a = k, o = v(i + 8 | 0), c = k, t = v(e) + r | 0, i = k + u | 0, a = (r >>> 0 > t >>> 0 ? i + 1 | 0 : i) ^ a, i = v(e + 8 | 0), i0(t ^ n, a, i - r ^ o, c ^ k - ((i >>> 0 < r >>> 0) + u | 0));
    }
    function P(i) {
      return b[i | 0] | b[i + 1 | 0] << 8 | (b[i + 2 | 0] << 16 | b[i + 3 | 0] << 24);
    }
    function S(i, e) {
      var r = 0, u = 0, a = 0, t = 0, n = 0, o = 0, c = 0;
      o = w + -64 | 0, w = o;
      u: {
        if (e >>> 0 <= 128) {
          for (c = i + e | 0, t = e - 1 >>> 5 | 0, u = _(e, 0, -2048144761, -1640531535), r = k; e = t, t = e << 4, n = e << 5, a = Z(t + i | 0, n + 2304 | 0, 0, 0) + u | 0, r = k + r | 0, r = u >>> 0 > a >>> 0 ? r + 1 | 0 : r, u = a, a = Z((c - t | 0) - 16 | 0, n + 2320 | 0, 0, 0), u = u + a | 0, r = r + k | 0, r = u >>> 0 < a >>> 0 ? r + 1 | 0 : r, t = e - 1 | 0, !!e; ) ;
          e = _(r >>> 5 ^ u, r, -1640531463, 374761361), i = k, e = e ^ i;
          break u;
        }
        if (e >>> 0 <= 240) {
          for (u = _(e, 0, -2048144761, -1640531535), r = k; ; ) {
            if ((t | 0) != 8) {
              a = t << 4, a = Z(a + i | 0, a + 2304 | 0, 0, 0) + u | 0, r = k + r | 0, r = u >>> 0 > a >>> 0 ? r + 1 | 0 : r, u = a, t = t + 1 | 0;
              continue;
            }
            break;
          }
          for (t = 8, a = e >>> 4 | 0, c = a >>> 0 <= 8 ? 8 : a, a = _(r >>> 5 ^ u, r, -1640531463, 374761361), u = k, a = a ^ u, n = u, u = Z((i + e | 0) - 16 | 0, 2423, 0, 0), r = k; ; ) {
            if ((t | 0) != (c | 0)) {
              e = t << 4, e = Z(e + i | 0, e + 2179 | 0, 0, 0) + u | 0, r = k + r | 0, r = e >>> 0 < u >>> 0 ? r + 1 | 0 : r, u = e, t = t + 1 | 0;
              continue;
            }
            break;
          }
          i = r + n | 0, e = u + a | 0, i = e >>> 0 < a >>> 0 ? i + 1 | 0 : i, r = _(i >>> 5 ^ e, i, -1640531463, 374761361), e = k, u = e, e = e ^ r, i = u;
          break u;
        }
        r = G(o, 2496, 64), f0(r, i, e, 2304), e = n0(r, 2304, e), i = k;
      }
      return w = o - -64 | 0, k = i, e;
    }
    function L(i, e, r, u, a) {
      var t = 0, n = 0, o = 0, c = 0;
      n = i, o = u, t = r, u = 0, c = _(o, 0, r, u), i = k, r = 0, t = _(a, r, t, 0), i = i + t | 0, u = k, u = i >>> 0 < t >>> 0 ? u + 1 | 0 : u, t = i, r = e, i = _(a, 0, e, 0) + c | 0, e = k, a = i, o = _(r, 0, o, 0), i = i >>> 0 < c >>> 0 ? e + 1 | 0 : e, e = k, r = e + a | 0, i = e >>> 0 > r >>> 0 ? i + 1 | 0 : i, e = i + t | 0, u = e >>> 0 < i >>> 0 ? u + 1 | 0 : u, f[n + 8 >> 2] = e, f[n + 12 >> 2] = u, f[n >> 2] = o, f[n + 4 >> 2] = r;
    }
    function D(i, e) {
      return e = _(e >>> 1 ^ i, e, 668265295, -1028477379), i = k, e = _(((i & 536870911) << 3 | e >>> 29) ^ e, i ^ i >>> 29, -1640531463, 374761393), i = k, k = i, i ^ e;
    }
    function M(i, e, r, u, a, t, n) {
      var o = 0, c = 0, s = 0, l = 0, h = 0;
      s = Z(r, a, t, n), l = k, h = v(u), o = k, c = v(u + 8 | 0), h = c + h | 0, o = o + k | 0, o = h >>> 0 < c >>> 0 ? o + 1 | 0 : o, l = l + f[e + 4 >> 2] | 0, c = f[e >> 2], s = c + s | 0, f[e >> 2] = s ^ h, f[e + 4 >> 2] = (s >>> 0 < c >>> 0 ? l + 1 | 0 : l) ^ o, n = Z(u, a + 16 | 0, t, n), t = k, u = e, a = v(r), e = k, o = a, a = v(r + 8 | 0), r = o + a | 0, e = e + k | 0, e = r >>> 0 < a >>> 0 ? e + 1 | 0 : e, o = t + f[u + 12 >> 2] | 0, a = f[u + 8 >> 2], n = a + n | 0, r = n ^ r, f[u + 8 >> 2] = r, e = (a >>> 0 > n >>> 0 ? o + 1 | 0 : o) ^ e, f[u + 12 >> 2] = e, f[i + 8 >> 2] = r, f[i + 12 >> 2] = e, e = f[u + 4 >> 2], f[i >> 2] = f[u >> 2], f[i + 4 >> 2] = e;
    }
    function C(i, e) {
      var r = 0, u = 0, a = 0, t = 0;
      return r = e << 3, u = v(r + f[i >> 2] | 0), a = k, t = f[i + 28 >> 2], u = f[i + 24 >> 2] & v(f[i + 4 >> 2] + r | 0) ^ u & f[i + 16 >> 2], a = t & k ^ a & f[i + 20 >> 2], t = f[i + 36 >> 2], k0(u ^ f[i + 32 >> 2] & v(f[i + 8 >> 2] + r | 0), a ^ t & k) & 1 ^ f[i + 40 >> 2] >>> e;
    }
    function z(i, e) {
      var r = 0;
      return i = _(f[1024], f[1025], $(i, e), k), r = f[1028], e = i + r | 0, i = k, k = e >>> 0 < r >>> 0 ? i + 1 | 0 : i, e;
    }
    function G(i, e, r) {
      var u = 0;
      if (r) for (u = i; p[u | 0] = b[e | 0], u = u + 1 | 0, e = e + 1 | 0, r = r - 1 | 0, !!r; ) ;
      return i;
    }
    function J(i) {
      var e = 0;
      e = w - 16 | 0, w = e, f[e >> 2] = i, A(1348, e), w = e + 16 | 0;
    }
    function W(i, e) {
      var r = 0, u = 0, a = 0, t = 0, n = 0, o = 0, c = 0, s = 0, l = 0, h = 0, d = 0, y = 0, m = 0, x = 0, X = 0, g = 0, E = 0, T = 0;
      o = w - 32 | 0, w = o;
      u: {
        e: {
          t: {
            n: {
              if (!e) break n;
              r = i, u = 3876, t = e >>> 0 >= 8 ? 8 : e;
              a: {
                if (!t) break a;
                for (; ; ) {
                  if (n = b[u | 0], c = b[r | 0], (n | 0) == (c | 0)) {
                    if (u = u + 1 | 0, r = r + 1 | 0, t = t - 1 | 0, t) continue;
                    break a;
                  }
                  break;
                }
                h = c - n | 0;
              }
              if (h) {
                for (; ; ) {
                  if ((a | 0) != 4) {
                    t = H(a, 5) + 2272 | 0, r = 0;
                    a: {
                      for (; ; ) {
                        if (u = b[r + t | 0], !(!u | (e | 0) == (r | 0))) {
                          if (n = i + r | 0, r = r + 1 | 0, b[n | 0] == (u | 0)) continue;
                          break a;
                        }
                        break;
                      }
                      if (!u) break t;
                    }
                    a = a + 1 | 0;
                    continue;
                  }
                  break;
                }
                i = b[i | 0], f[o + 16 >> 2] = (i | 0) == 60 ? 1281 : (i | 0) == 31 ? 1228 : 2028, A(1692, o + 16 | 0), i = 3;
                break u;
              }
              if (e >>> 0 < 64) break n;
              if ((b[i + 8 | 0] | b[i + 9 | 0] << 8) != 1) break t;
              r = v(i + 56 | 0), a = k;
              a: {
                if ((S(i, 56) | 0) != (r | 0) | (a | 0) != (k | 0)) break a;
                r = v(i + 48 | 0), a = k, c = v(i + 16 | 0), d = k, X = v(i + 24 | 0), g = k, E = v(i + 32 | 0), h = k, y = v(i + 40 | 0), m = b[i + 14 | 0], u = b[i + 10 | 0], t = b[i + 13 | 0], s = b[i + 11 | 0], T = b[i + 12 | 0], n = b[i + 15 | 0], f[1022] = 0, f[1023] = 0, l = (r & a) == -1, f[1020] = l ? 0 : r, f[1021] = l ? 1073741824 : a, f[1018] = y, l = k, f[1019] = l, f[1016] = E, f[1017] = h, f[1014] = X, f[1015] = g, f[1012] = c, f[1013] = d, f[1024] = 0, f[1025] = 0, p[4108] = n, p[4107] = T, p[4106] = s, p[4105] = t, p[4104] = u, d = m & 1, p[4109] = d, v0[2055] = 0;
                f: switch (u - 1 | 0) {
                  case 0:
                  case 3:
                    break f;
                  default:
                    break t;
                }
                if ((s | 0) != 1 | t >>> 0 > 5 || (u = (u | 0) == 4, s = u & (b[i + 14 | 0] & 4) >>> 2, p[4111] = s, n | b[i + 14 | 0] != ((n ? ((c & 63) != 0) << 1 : 0) | (s ? 4 : 0) | d))) break t;
                if (a = a - 2097152 | 0, (a | 0) == -2097153 & (r | 0) != -1 | a >>> 0 < 4292870143) break a;
                if (a = 64, u) {
                  if (e >>> 0 < 88) break n;
                  if (e = v(i + 80 | 0), r = k, (S(i, 80) | 0) != (e | 0) | (r | 0) != (k | 0)) break a;
                  f[1022] = v(i - -64 | 0), f[1023] = k, f[1024] = v(i + 72 | 0), f[1025] = k, a = 88;
                }
                if (m & (t | 0) != 1 | h >>> 0 > 2097151 || (q(0, y | 0), q(1, l | 0), x = +_0(), !(x >= 0) | !(x < 1))) break a;
                f: {
                  i: {
                    b: {
                      if (b[4104] == 4) {
                        if (u = f[1025], i = f[1024], e = u - (i >>> 0 < 17) | 0, i & 7 | (!e & i - 17 >>> 0 > 16367 | e)) break i;
                        r = f[1012], e = f[1013];
                        o: {
                          if (b[4111] == 1) {
                            if (!r & (e | 0) == 2 | e >>> 0 < 2) break o;
                            break i;
                          }
                          if (!e & r >>> 0 < 33554433) break o;
                          if (t = k0(i, u), n = k, !n & t >>> 0 > 1 | n) break i;
                        }
                        if (e - (!r + 65536 | 0) >>> 0 < 4294901760 || P0(r, e, i << 3, u << 3 | i >>> 29) | k) break i;
                        if (i = 0, b[4107] == 1) break b;
                        break i;
                      }
                      if (f[1013] - (!f[1012] + 65536 | 0) >>> 0 < 4294901760) break i;
                      i = b[4107] ? 0 : 5;
                    }
                    break f;
                  }
                  i = 5;
                }
                if (!i) break e;
              }
              f[o >> 2] = 1738, A(1775, o), i = 5;
              break u;
            }
            J(e), i = 4;
            break u;
          }
          A(2137, 0), i = 6;
          break u;
        }
        f[1028] = a, i = 0;
      }
      return w = o + 32 | 0, i;
    }
    function $(i, e) {
      var r = 0, u = 0, a = 0, t = 0, n = 0;
      return a = i, r = f[1013], u = r >>> 3 | 0, r = K((r & 7) << 29 | f[1012] >>> 3, u, f[1024], f[1025]), n = k, _(i, 0, r, 0), i = k, u = 0, r = _(e, u, r, 0), t = i + r | 0, i = k, i = r >>> 0 > t >>> 0 ? i + 1 | 0 : i, r = e, e = i, u = n, i = _(r, 0, u, 0), e = e + i | 0, r = k, a = _(u, 0, a, 0) + t | 0, u = k, i = i >>> 0 > e >>> 0 ? r + 1 | 0 : r, u = a >>> 0 < t >>> 0 ? u + 1 | 0 : u, e = e + u | 0, k = u >>> 0 > e >>> 0 ? i + 1 | 0 : i, e;
    }
    function u0(i, e, r, u, a) {
      var t = 0, n = 0, o = 0, c = 0, s = 0, l = 0, h = 0, d = 0, y = 0, m = 0, x = 0, X = 0, g = 0, E = 0, T = 0, F = 0, I = 0, O = 0, N = 0, j = 0, Q = 0;
      o = w - 112 | 0, w = o, x = b[4111], n = (x | 0) == 1 ? b[a + 9 | 0] << 11 | b[a + 8 | 0] << 3 : 0, y = b[a + 12 | 0] | b[a + 13 | 0] << 8;
      u: {
        if (y >>> 0 < 3) break u;
        l = b[a + 14 | 0] | b[a + 15 | 0] << 8, j = f[1024], F = j - 16 | 0, n = F - n | 0, c = (n >>> 0 <= F >>> 0 ? n : 0) >>> 3 | 0, n = y << 5, h = n >>> 0 > c >>> 0 ? c : n, X = (h >>> 0) / (y >>> 0) | 0, f[o + 52 >> 2] = X, n = o, m = _(r, u, 2135587861, -1640531527), E = k, Q = E ^ e, s = i ^ m, r = _(l, 0, 2135587861, -1640531527), u = s + r | 0, t = Q + k | 0, r = r >>> 0 > u >>> 0 ? t + 1 | 0 : t, r = _(r ^ u, r, 484763065, -1084733587), u = k, t = u >>> 29 | 0, u = _(((u & 536870911) << 3 | r >>> 29) ^ r, u ^ t, 321982955, -1798288965), r = k, f[n + 40 >> 2] = u ^ r, u = n, d = i | 1, n = d, l = y << 6, _(r, 0, l - 32 | 0, 0), r = k, c = (r | 0) == 48 | r >>> 0 > 48 ? r - 48 | 0 : 0, r = l - 129 | 0, r = r >>> 0 > c >>> 0 ? c : r, T = r & 63, l = T & 31, T >>> 0 >= 32 ? (c = n << l, n = 0) : (c = (1 << l) - 1 & n >>> 32 - l | e << l, n = n << l), f[u + 16 >> 2] = n, f[u + 20 >> 2] = c, g = r >>> 6 | 0, f[u + 44 >> 2] = g, y = (H(y, X) - h | 0) + y | 0, I = X + (y >>> 0 <= g >>> 0) | 0, f[u + 48 >> 2] = I, r = E >>> 1 | 0, c = T ^ 63, h = c, l = (E & 1) << 31 | m >>> 1, n = l, t = c & 31, (c & 63) >>> 0 >= 32 ? n = r >>> t | 0 : (O = r >>> t | 0, n = ((1 << t) - 1 & r) << 32 - t | n >>> t), f[u + 32 >> 2] = n, f[u + 36 >> 2] = O, u = T & 31, T >>> 0 >= 32 ? (c = m << u, n = 0) : (c = (1 << u) - 1 & m >>> 32 - u | E << u, n = m << u), u = c, t = e >>> 1 | 0, c = (e & 1) << 31 | i >>> 1, i = t, t = h & 31, (h & 63) >>> 0 >= 32 ? (O = 0, t = i >>> t | 0) : (O = i >>> t | 0, t = ((1 << t) - 1 & i) << 32 - t | c >>> t), f[o + 24 >> 2] = t | n, f[o + 28 >> 2] = u | O, u = g - y | 0, u = (a + (H(X, g) + (u >>> 0 <= g >>> 0 ? u : 0) << 3) | 0) + 16 | 0, f[o >> 2] = u, u = u + (I << 3) | 0, f[o + 4 >> 2] = u, t = 1, f[o + 8 >> 2] = u + (X + (y >>> 0 <= g + 1 >>> 0) << 3);
        e: {
          if (!I) break e;
          for (n = C(o, I - 1 | 0); ; ) {
            if (u = n & 1, t = !u, X >>> 0 <= N >>> 0 | u) break e;
            n = C(o, N) | n, N = N + 1 | 0;
          }
        }
        if (!t | !x || (t = 0, u = b[a + 9 | 0] << 11 | b[a + 8 | 0] << 3, x = u >>> 0 < F >>> 0 ? u : F, x >>> 0 < 24)) break u;
        n = o, u = _(b[a + 10 | 0] | b[a + 11 | 0] << 8, 0, 2135587861, -1640531527), t = u + s | 0, s = Q + k | 0, u = (u >>> 0 > t >>> 0 ? s + 1 | 0 : s) + 2042199882 | 0, s = t + 2081751040 | 0, u = s >>> 0 < 2081751040 ? u + 1 | 0 : u, t = _(u ^ s, u, 484763065, -1084733587), s = k, u = s >>> 29 | 0, u = _(((s & 536870911) << 3 | t >>> 29) ^ t, u ^ s, 321982955, -1798288965), t = k, f[n + 96 >> 2] = u ^ t, u = d, d = x << 3 & 4194240, _(t, 0, d - 32 | 0, 0), t = k, s = (t | 0) == 48 | t >>> 0 > 48 ? t - 48 | 0 : 0, t = d - 129 | 0, s = t >>> 0 > s >>> 0 ? s : t, d = s & 63, h = d & 31, d >>> 0 >= 32 ? (t = u << h, e = 0) : (t = (1 << h) - 1 & u >>> 32 - h | e << h, e = u << h), f[n + 72 >> 2] = e, f[n + 76 >> 2] = t, e = n, n = d ^ 63, u = n & 31, (n & 63) >>> 0 >= 32 ? (t = 0, r = r >>> u | 0) : (t = r >>> u | 0, r = ((1 << u) - 1 & r) << 32 - u | l >>> u), f[e + 88 >> 2] = r, f[e + 92 >> 2] = t, e = d & 31, r = n & 31, (d & 63) >>> 0 >= 32 ? (u = m << e, e = 0) : (u = (1 << e) - 1 & m >>> 32 - e | E << e, e = m << e), (n & 63) >>> 0 >= 32 ? (t = 0, i = i >>> r | 0) : (t = i >>> r | 0, i = ((1 << r) - 1 & i) << 32 - r | c >>> r), f[o + 80 >> 2] = e | i, f[o + 84 >> 2] = u | t, i = (a + (j - x | 0) | 0) + (s >>> 3 & 536870904) | 0, f[o + 56 >> 2] = i, f[o + 64 >> 2] = i + 16, f[o + 60 >> 2] = i + 8, t = !(C(o + 56 | 0, 0) & 1);
      }
      return w = o + 112 | 0, t;
    }
    function e0(i) {
      var e = 0;
      return e = i - 48 | 0, e >>> 0 >= 10 && (i = i | 32, e = i - 97 >>> 0 >= 6 ? -1 : i - 87 | 0), e;
    }
    function r0(i, e, r) {
      for (var u = 0, a = 0, t = 0; ; ) {
        u: {
          if ((e | 0) == (u | 0)) {
            u = e;
            break u;
          }
          if (a = e0(b[i + u | 0]), (a | 0) == -1) break u;
          t = a | t << 4, r && (p[r + (u >>> 1 | 0) | 0] = t), u = u + 1 | 0;
          continue;
        }
        break;
      }
      return e >>> 0 <= u >>> 0;
    }
    function K(i, e, r, u) {
      i = i | 0, e = e | 0, r = r | 0, u = u | 0;
      for (var a = 0, t = 0, n = 0, o = 0, c = 0, s = 0; ; ) {
        if ((o | 0) != 64) {
          a = s, t = t << 1 | a >>> 31, n = a << 1 | e >>> 31, a = (u | 0) == (t | 0) & n >>> 0 >= r >>> 0 | u >>> 0 < t >>> 0, c = a ? r : 0, s = n - c | 0, t = t - ((n >>> 0 < c >>> 0) + (a ? u : 0) | 0) | 0, e = e << 1 | i >>> 31, i = i << 1 | a, o = o + 1 | 0;
          continue;
        }
        break;
      }
      return k = e, i | 0;
    }
    function i0(i, e, r, u) {
      var a = 0;
      return a = w - 16 | 0, w = a, L(a, i, e, r, u), w = a + 16 | 0, k = f[a + 12 >> 2] ^ f[a + 4 >> 2], f[a >> 2] ^ f[a + 8 >> 2];
    }
    function a0(i, e, r, u) {
      for (var a = 0, t = 0, n = 0; ; ) {
        if ((t | 0) != 4) {
          a = t << 4, n = a + e | 0, a = i + a | 0, a = i0(v(n) ^ f[a >> 2], k ^ f[a + 4 >> 2], v(n + 8 | 0) ^ f[a + 8 >> 2], k ^ f[a + 12 >> 2]) + r | 0, u = k + u | 0, u = r >>> 0 > a >>> 0 ? u + 1 | 0 : u, r = a, t = t + 1 | 0;
          continue;
        }
        break;
      }
      return e = _(u >>> 5 ^ r, u, -1640531463, 374761361), i = k, k = i, i ^ e;
    }
    function f0(i, e, r, u) {
      var a = 0, t = 0, n = 0, o = 0, c = 0, s = 0, l = 0, h = 0;
      for (s = u + 128 | 0, o = r - 1 | 0, l = o >>> 10 | 0; ; ) {
        if ((c | 0) != (l | 0)) {
          for (b0(i, e + (c << 10) | 0, u, 16), t = 0; ; ) {
            if ((t | 0) != 8) {
              a = t << 3, n = a + i | 0, a = v(a + s | 0), h = a, a = f[n + 4 >> 2], f[n >> 2] = _(f[n >> 2] ^ (h ^ a >>> 15), k ^ a, -1640531535, 0), f[n + 4 >> 2] = k, t = t + 1 | 0;
              continue;
            }
            break;
          }
          c = c + 1 | 0;
          continue;
        }
        break;
      }
      b0(i, e + (o & -1024) | 0, u, o >>> 6 & 15), o0(i, (e + r | 0) + -64 | 0, u + 121 | 0);
    }
    function t0(i, e, r, u) {
      var a = 0;
      a = w + -64 | 0, w = a, a = G(a, 2496, 64), f0(a, e, r, u), f[i >> 2] = n0(a, u, r), f[i + 4 >> 2] = k, f[i + 8 >> 2] = a0(a, u + 117 | 0, _(r, 0, 668265295, -1028477379) ^ -1, k ^ -1), f[i + 12 >> 2] = k, w = a - -64 | 0;
    }
    function n0(i, e, r) {
      return a0(i, e + 11 | 0, _(r, 0, -2048144761, -1640531535), k);
    }
    function b0(i, e, r, u) {
      for (var a = 0; ; ) {
        if ((u | 0) != (a | 0)) {
          o0(i, e + (a << 6) | 0, r + (a << 3) | 0), a = a + 1 | 0;
          continue;
        }
        break;
      }
    }
    function o0(i, e, r) {
      for (var u = 0, a = 0, t = 0, n = 0, o = 0, c = 0, s = 0, l = 0, h = 0; ; ) {
        if ((o | 0) != 8) {
          a = o << 3, t = v(a + e | 0), n = k, h = v(r + a | 0), u = i + ((o ^ 1) << 3) | 0, s = u, l = f[u >> 2], c = l + t | 0, u = n + f[u + 4 >> 2] | 0, f[s >> 2] = c, f[s + 4 >> 2] = c >>> 0 < l >>> 0 ? u + 1 | 0 : u, u = i + a | 0, a = u, c = f[u + 4 >> 2], u = f[u >> 2], n = _(n ^ k, 0, t ^ h, 0), t = u + n | 0, u = c + k | 0, f[a >> 2] = t, f[a + 4 >> 2] = t >>> 0 < n >>> 0 ? u + 1 | 0 : u, o = o + 1 | 0;
          continue;
        }
        break;
      }
    }
    function p0(i) {
      return i = i | 0, +(+(z(b[i + 8 | 0] | b[i + 9 | 0] << 8 | (b[i + 10 | 0] << 16 | b[i + 11 | 0] << 24), b[i + 12 | 0] | b[i + 13 | 0] << 8 | (b[i + 14 | 0] << 16 | b[i + 15 | 0] << 24)) >>> 0) + +(k >>> 0) * 4294967296);
    }
    function x0(i, e) {
      return i = i | 0, e = e | 0, u0(b[i | 0] | b[i + 1 | 0] << 8 | (b[i + 2 | 0] << 16 | b[i + 3 | 0] << 24), b[i + 4 | 0] | b[i + 5 | 0] << 8 | (b[i + 6 | 0] << 16 | b[i + 7 | 0] << 24), b[i + 8 | 0] | b[i + 9 | 0] << 8 | (b[i + 10 | 0] << 16 | b[i + 11 | 0] << 24), b[i + 12 | 0] | b[i + 13 | 0] << 8 | (b[i + 14 | 0] << 16 | b[i + 15 | 0] << 24), e) | 0;
    }
    function A0() {
      return f[1024];
    }
    function H0(i, e) {
      i = i | 0, e = e | 0;
      var r = 0;
      r = w - 16 | 0, w = r, e = W(i, e);
      u: {
        if (e || (e = 0, i = b[4104], (i | 0) == 4)) break u;
        f[r >> 2] = (i | 0) == 1 ? 1895 : 0, A(1822, r), e = 6;
      }
      return w = r + 16 | 0, f[(e << 2) + 1024 >> 2];
    }
    function X0() {
      return 4048;
    }
    function g0(i, e) {
      i = i | 0, e = e | 0;
      var r = 0, u = 0, a = 0, t = 0, n = 0, o = 0, c = 0;
      a = w - 48 | 0, w = a, r = W(i, e);
      u: {
        if (r) break u;
        u = f[1012], o = u, r = f[1013], c = r, t = u + 7 | 0, r = t >>> 0 < 7 ? r + 1 | 0 : r, n = r >>> 3 | 0, u = b[f[(b[4104] << 2) + 3856 >> 2] + 6 | 0], r = u ? o : (r & 7) << 29 | t >>> 3, t = r + f[1028] | 0, u = u ? c : n, u = r >>> 0 > t >>> 0 ? u + 1 | 0 : u, n = e - 8 | 0;
        e: {
          if (u | (n | 0) != (t | 0)) {
            if (u | !u & t >>> 0 > n >>> 0) {
              J(e), r = 4;
              break u;
            }
            f[a + 32 >> 2] = 1768, A(1775, a + 32 | 0);
            break e;
          }
          if (u = v(i + n | 0), r = k, (S(i, n) | 0) != (u | 0) | (r | 0) != (k | 0)) {
            f[a + 16 >> 2] = 1759, A(1775, a + 16 | 0);
            break e;
          }
          if (r = 0, !(b[(i + e | 0) - 9 | 0] >>> (o - 1 & 7) + 1 | 0)) break u;
          f[a >> 2] = 1812, A(1775, a);
        }
        r = 5;
      }
      return w = a + 48 | 0, f[(r << 2) + 1024 >> 2];
    }
    function E0(i, e) {
      i = i | 0, e = e | 0;
      var r = 0, u = 0, a = 0, t = 0, n = 0, o = 0, c = 0, s = 0, l = 0, h = 0, d = 0, y = 0, m = 0, x = 0, X = 0;
      o = w - 2048 | 0, w = o;
      u: {
        if (b[4104] == 4) {
          u = b[i | 0] | b[i + 1 | 0] << 8 | (b[i + 2 | 0] << 16 | b[i + 3 | 0] << 24), t = b[i + 4 | 0] | b[i + 5 | 0] << 8 | (b[i + 6 | 0] << 16 | b[i + 7 | 0] << 24), r = b[i + 8 | 0] | b[i + 9 | 0] << 8 | (b[i + 10 | 0] << 16 | b[i + 11 | 0] << 24), i = b[i + 12 | 0] | b[i + 13 | 0] << 8 | (b[i + 14 | 0] << 16 | b[i + 15 | 0] << 24), c = z(r, i), i = u0(u, t, r, i, e + c | 0);
          break u;
        }
        for (r = f[i >> 2], t = f[i + 4 >> 2], h = f[i + 8 >> 2], X = f[i + 12 >> 2], d = b[4107], i = 0, y = f[1012], c = f[1013]; ; ) {
          if ((i | 0) != (d | 0)) {
            m = o + (i << 3) | 0, s = 0, n = _(t, s, y, 0), a = k, x = r, _(r, 0, y, 0), r = a, u = k, n = u + n | 0, r = u >>> 0 > n >>> 0 ? r + 1 | 0 : r, a = _(c, 0, t, 0), s = r + a | 0, r = k, a = a >>> 0 > s >>> 0 ? r + 1 | 0 : r, r = _(c, 0, x, 0) + n | 0, u = k, u = r >>> 0 < n >>> 0 ? u + 1 | 0 : u, r = a, a = u, u = u + s | 0, r = a >>> 0 > u >>> 0 ? r + 1 | 0 : r, f[m >> 2] = u, f[m + 4 >> 2] = r, i = i + 1 | 0, r = _(x, t, -561844331, -785111741) + h | 0, u = k + X | 0, t = r >>> 0 < h >>> 0 ? u + 1 | 0 : u;
            continue;
          }
          break;
        }
        for (e = e + f[1028] | 0, i = 1; ; ) {
          if ((l | 0) == (d | 0)) i = (i | 0) != 0;
          else {
            u = f[o + (l << 3) >> 2], i = i & b[e + (u >>> 3 | 0) | 0] >>> (u & 7), l = l + 1 | 0;
            continue;
          }
          break;
        }
      }
      return w = o + 2048 | 0, i | 0;
    }
    function T0(i, e, r) {
      i = i | 0, e = e | 0, r = r | 0;
      var u = 0, a = 0, t = 0, n = 0, o = 0, c = 0, s = 0, l = 0, h = 0, d = 0, y = 0, m = 0, x = 0;
      l = w - 128 | 0, w = l, d = r & 3, t = e, r & 2 && (t = v(e), o = k), h = b[4105];
      u: {
        if (!(h | (d | 0) == 1)) {
          A(1430, 0), i = 1;
          break u;
        }
        u = r >>> 2 | 0, n = u + e | 0;
        e: {
          t: {
            n: {
              if (!((h | 0) != 1 | r >>> 0 >= 67108868)) {
                r = u;
                break n;
              }
              a: {
                f: {
                  i: {
                    if (r & 2) {
                      r = u;
                      b: switch (h - 1 | 0) {
                        default:
                          f[l + 48 >> 2] = f[(h << 2) + 2576 >> 2], A(1088, l + 48 | 0), i = 1;
                          break u;
                        case 0:
                        case 1:
                          break i;
                        case 3:
                          break b;
                      }
                      a = t, e = (d | 0) == 2 & (o | 0) < 0;
                      b: {
                        if (e) {
                          if (r = a - -2147483648 | 0, !(r >>> 0 < 2147483648 ? o + 1 | 0 : o) & r >>> 0 < 2147483649) break f;
                          i = 2026;
                          break b;
                        }
                        if (!o) break f;
                        i = 2261;
                      }
                      f[l + 64 >> 2] = i, f[l + 72 >> 2] = e ? 0 - a | 0 : a, f[l + 76 >> 2] = e ? 0 - (((a | 0) != 0) + o | 0) | 0 : o, A(1126, l - -64 | 0), i = 2;
                      break u;
                    }
                    if (r >>> 0 >= 67108868) {
                      f[l >> 2] = u, A(1392, l), i = 2;
                      break u;
                    }
                    b: {
                      o: {
                        r: {
                          h: {
                            k: {
                              c: {
                                if (!d) {
                                  if (d = 0, h >>> 0 < 2) break b;
                                  s: switch (h - 2 | 0) {
                                    case 0:
                                    case 2:
                                      e = 0;
                                      l: {
                                        if (r >>> 0 < 4 || (s = 1, r = b[t | 0], e = 1, (r | 0) == 45)) break l;
                                        s = 0, e = (r | 0) == 43;
                                      }
                                      for (d = e >>> 0 < u >>> 0 ? u : e, o = 0, r = e; ; ) {
                                        if ((r | 0) != (d | 0)) {
                                          if (c = b[r + t | 0] - 48 | 0, ((a | 0) != -1717986919 | (o | 0) != 429496729 | c >>> 0 > 5) & ((o | 0) == 429496729 & a >>> 0 >= 2576980377 | o >>> 0 > 429496729) | c >>> 0 > 9) break r;
                                          r = r + 1 | 0, o = _(a, o, 10, 0), a = o + c | 0, c = k, o = a >>> 0 < o >>> 0 ? c + 1 | 0 : c;
                                          continue;
                                        }
                                        break;
                                      }
                                      if (r = (a | 0) != 0, s & (r & (o | 0) == -2147483648 | o >>> 0 > 2147483648) | e >>> 0 >= u >>> 0) break r;
                                      if (e = s ? 0 - a | 0 : a, a = s ? 0 - (r + o | 0) | 0 : o, o = a, c = b[t | 0], d = (c | 0) == 45 ? 2 : 3, r = 0, (h | 0) == 2) {
                                        t = e;
                                        break a;
                                      }
                                      if (!((a | 0) > 0 | (a | 0) >= 0 | (c | 0) != 45)) {
                                        if (y = a + 1 | 0, c = a, a = e - -2147483648 | 0, c = a >>> 0 < 2147483648 ? y : c, c | !c & a >>> 0 >= 2147483649) break r;
                                        break o;
                                      }
                                      if (!a) break o;
                                      break r;
                                    default:
                                      break s;
                                  }
                                  if ((h | 0) == 5) {
                                    if (r >>> 0 <= 11) break r;
                                    if (b[t | 0] != 123 | b[(u + t | 0) - 1 | 0] != 125) break c;
                                    c = u - 2 | 0, a = t + 1 | 0;
                                    break k;
                                  }
                                  if (r & 4 || !r0(t, u, n)) break r;
                                  break h;
                                }
                                r = u;
                                s: switch (h - 2 | 0) {
                                  case 0:
                                  case 2:
                                    f[l + 16 >> 2] = f[(h << 2) + 2576 >> 2], A(1052, l + 16 | 0), i = 1;
                                    break u;
                                  case 3:
                                    break s;
                                  default:
                                    break i;
                                }
                                if (r = 16, (u | 0) == 16) break a;
                                f[l + 32 >> 2] = u, A(1186, l + 32 | 0), i = 2;
                                break u;
                              }
                              c = u, a = t;
                            }
                            k: {
                              c: switch (c - 32 | 0) {
                                case 0:
                                  break k;
                                case 4:
                                  break c;
                                default:
                                  break r;
                              }
                              for (; ; ) {
                                if ((s | 0) == 8) {
                                  a = l + 96 | 0;
                                  break k;
                                }
                                if (m = l + 96 | 0, c = m + y | 0, f[c >> 2] = b[a | 0] | b[a + 1 | 0] << 8 | (b[a + 2 | 0] << 16 | b[a + 3 | 0] << 24), f[c + 4 >> 2] = b[a + 4 | 0] | b[a + 5 | 0] << 8 | (b[a + 6 | 0] << 16 | b[a + 7 | 0] << 24), m = (y | 8) + m | 0, s) a = a + 8 | 0;
                                else {
                                  if (b[a + 8 | 0] != 45) break r;
                                  a = a + 9 | 0;
                                }
                                if (f[m >> 2] = b[a | 0] | b[a + 1 | 0] << 8 | (b[a + 2 | 0] << 16 | b[a + 3 | 0] << 24), m = (l + 96 | 0) + (y | 12) | 0, s) a = a + 4 | 0;
                                else {
                                  if (b[a + 4 | 0] != 45) break r;
                                  a = a + 5 | 0;
                                }
                                if (f[m >> 2] = b[a | 0] | b[a + 1 | 0] << 8 | (b[a + 2 | 0] << 16 | b[a + 3 | 0] << 24), m = (l + 96 | 0) + (y | 16) | 0, s) a = a + 4 | 0;
                                else {
                                  if (b[a + 4 | 0] != 45) break r;
                                  a = a + 5 | 0;
                                }
                                if (f[m >> 2] = b[a | 0] | b[a + 1 | 0] << 8 | (b[a + 2 | 0] << 16 | b[a + 3 | 0] << 24), m = (l + 96 | 0) + (y | 20) | 0, s) a = a + 4 | 0;
                                else {
                                  if (b[a + 4 | 0] != 45) break r;
                                  a = a + 5 | 0;
                                }
                                f[m >> 2] = b[a | 0] | b[a + 1 | 0] << 8 | (b[a + 2 | 0] << 16 | b[a + 3 | 0] << 24), f[c + 24 >> 2] = b[a + 4 | 0] | b[a + 5 | 0] << 8 | (b[a + 6 | 0] << 16 | b[a + 7 | 0] << 24), f[c + 28 >> 2] = b[a + 8 | 0] | b[a + 9 | 0] << 8 | (b[a + 10 | 0] << 16 | b[a + 11 | 0] << 24), y = y + 32 | 0, s = s + 8 | 0, a = a + 12 | 0;
                              }
                            }
                            if (!r0(a, 32, n)) break r;
                          }
                          if (!e) break b;
                          r = (h | 0) == 5 ? 16 : r >>> 3 | 0, d = 1, t = n;
                          break i;
                        }
                        for (i = 0, e = w - 32 | 0, w = e; ; ) {
                          r: {
                            if ((i | 0) == (u | 0)) {
                              i = u;
                              break r;
                            }
                            if ((e0(b[i + t | 0]) | 0) == -1) break r;
                            i = i + 1 | 0;
                            continue;
                          }
                          break;
                        }
                        r = i - 24 | 0, i = u >>> 0 > 40 & i >>> 0 > 24 & i >>> 0 < u >>> 0, r = i ? r : 0, f[e + 16 >> 2] = r + t, t = h << 2, f[e + 4 >> 2] = f[t + 2608 >> 2], f[e >> 2] = f[t + 2576 >> 2], f[e + 8 >> 2] = i ? 2022 : 2261, f[e + 12 >> 2] = u - r, A(2102, e), w = e + 32 | 0, i = 2;
                        break u;
                      }
                      t = e;
                      break i;
                    }
                    r = u;
                  }
                  i: switch (h - 1 | 0) {
                    case 3:
                      break i;
                    case 0:
                      break n;
                    default:
                      break a;
                  }
                  a = t;
                }
                p[n | 0] = a, p[n + 1 | 0] = a >>> 8, p[n + 2 | 0] = a >>> 16, p[n + 3 | 0] = a >>> 24, r = 4;
                break e;
              }
              if (!(d & 2)) break t;
              f[l + 92 >> 2] = o, f[l + 88 >> 2] = t, n = l + 88 | 0, r = 8;
              break e;
            }
            if (d & 2) {
              for (u = (d | 0) == 2 & (o | 0) < 0, a = u ? 0 - t | 0 : t, o = u ? 0 - (o + ((t | 0) != 0) | 0) | 0 : o, c = n + 20 | 0, n = c; e = n, n = e - 1 | 0, r = K(a, o, 10, 0), t = k, p[n | 0] = _(r, t, 246, 0) + a | 48, h = !o & a >>> 0 > 9 | (o | 0) != 0, a = r, o = t, !!h; ) ;
              u && (n = e - 2 | 0, p[n | 0] = 45), r = c - n | 0;
              break e;
            }
            if (!r | !(p[4109] & 1)) break t;
            h = r + t | 0, o = n;
            n: for (; ; ) {
              a: {
                f: {
                  if (t >>> 0 < h >>> 0) {
                    u = t + 1 | 0, e = p[t | 0], c = e & 255;
                    i: {
                      if ((e | 0) >= 0) {
                        a = c, t = u;
                        break i;
                      }
                      if (r = 1, e >>> 0 > 4294967284 || (t = ((e >>> 0 > 4294967231) + (e >>> 0 > 4294967263) | 0) + (e >>> 0 > 4294967279) | 0, !t | (h - u | 0) < (t | 0))) break f;
                      for (a = 63 >>> t & c, e = 0; ; ) {
                        if ((e | 0) != (t | 0)) {
                          if (s = b[e + u | 0], (s & 192) != 128) break f;
                          a = s & 63 | a << 6, e = e + 1 | 0;
                          continue;
                        }
                        break;
                      }
                      if ((a & -2048) == 55296 | (a | 0) > 1114111 | (a | 0) < f[(t << 2) + 2560 >> 2]) break f;
                      t = u + t | 0;
                    }
                    r = (a | 0) < 128 ? 1 : 202;
                    break a;
                  }
                  r = o - n | 0;
                  break e;
                }
                t = u, a = -1;
              }
              for (e = 2640; ; ) if (r >>> 0 <= 1) {
                if (u = b[e + 4 | 0], r = a - (V[e >> 1] | (u & 1) << 16) | 0, e = r & u >>> 1 & 1 | r >>> 0 > b[e + 5 | 0] | (r | 0) < 0 ? a : a & 65536 | V[e + 2 >> 1] + a & 65535, (e | 0) >= 128) for (r = (e >>> 0 > 65535) + (e >>> 0 > 2047 ? 2 : 1) | 0, p[o | 0] = e >>> H(r, 6) | 65408 >>> r; ; ) {
                  if (o = o + 1 | 0, (r | 0) <= 0) continue n;
                  r = r - 1 | 0, p[o | 0] = e >>> H(r, 6) & 63 | 128;
                }
                p[o | 0] = (e | 0) == -1 ? c : e, o = o + 1 | 0;
                continue n;
              } else {
                u = r >>> 1 | 0, s = e + H(u, 6) | 0, e = e + H((V[s >> 1] | (p[s + 4 | 0] & 1) << 16) <= (a | 0) ? u : 0, 6) | 0, r = r - u | 0;
                continue;
              }
            }
          }
          n = t;
        }
        a = f[1014], o = f[1015], e = 0, u = w - 288 | 0, w = u;
        e: {
          if (r >>> 0 <= 16) {
            if (r >>> 0 >= 9) {
              e = v(2336), t = k, c = v(2344), h = k, s = v(2352), d = k, y = v(2360), m = k, x = v(n), e = e ^ c, t = k ^ (t ^ h) - ((e >>> 0 < a >>> 0) + o | 0), c = e - a ^ x, e = v((r + n | 0) - 8 | 0), n = t, t = k, L(u + 96 | 0, c ^ e, n ^ t, -2048144761, -1640531535), n = f[u + 100 >> 2] + (r - 1 << 22) | 0, c = f[u + 96 >> 2], r = f[u + 104 >> 2], h = f[u + 108 >> 2], s = (s ^ y) + a | 0, e = _(s ^ e, 0, -2048144777, 0), y = t, t = (d ^ m) + o | 0, t = (k + (y ^ (a >>> 0 > s >>> 0 ? t + 1 | 0 : t)) | 0) + h | 0, a = e, e = e + r | 0, r = a >>> 0 > e >>> 0 ? t + 1 | 0 : t, t = e & 16711680, a = e & -16777216, L(u - -64 | 0, c ^ (t << 24 | a << 8 | (((r & 16777215) << 8 | e >>> 24) & 16711680 | ((r & 255) << 24 | e >>> 8) & -16777216 | (r >>> 8 & 65280 | r >>> 24))), (e << 24 | (e & 65280) << 8 | (a >>> 24 | t >>> 8)) ^ n, 668265295, -1028477379), t = f[u + 68 >> 2], t = _(f[u + 64 >> 2] ^ t >>> 5, t, -1640531463, 374761361), a = k, f[u + 64 >> 2] = t ^ a, f[u + 68 >> 2] = a, t = f[u + 76 >> 2], a = f[u + 72 >> 2], e = _(e, r, 668265295, -1028477379), r = a + e | 0, t = t + k | 0, e = e >>> 0 > r >>> 0 ? t + 1 | 0 : t, e = _(r ^ e >>> 5, e, -1640531463, 374761361), r = k, f[u + 72 >> 2] = e ^ r, f[u + 76 >> 2] = r;
              break e;
            }
            if (r >>> 0 >= 4) {
              e = P(n), t = P((r + n | 0) - 4 | 0), n = v(2320), c = k, y = e, e = (v(2328) ^ n) + a | 0, y = y ^ e, n = (c ^ k) + (o ^ (a << 24 | (a & 65280) << 8 | (a >>> 8 & 65280 | a >>> 24))) | 0, t = t ^ (e >>> 0 < a >>> 0 ? n + 1 | 0 : n), e = r << 2, L(u - -64 | 0, y, t, e - 2048144761 | 0, -1640531534 - (e >>> 0 < 2048144761) | 0), a = f[u + 68 >> 2], r = f[u + 64 >> 2], e = f[u + 76 >> 2] + (a << 1 | r >>> 31) | 0, n = r << 1, t = n + f[u + 72 >> 2] | 0, e = t >>> 0 < n >>> 0 ? e + 1 | 0 : e, n = _(t ^ e >>> 5, e, -1640531463, 374761361), o = k, f[u + 72 >> 2] = n ^ o, f[u + 76 >> 2] = o, r = ((e & 7) << 29 | t >>> 3) ^ r, e = e >>> 3 ^ a, r = _(r ^ e >>> 3, e, 513335077, -1615717275), e = k, f[u + 64 >> 2] = r ^ ((e & 268435455) << 4 | r >>> 28), f[u + 68 >> 2] = e ^ e >>> 28;
              break e;
            }
            if (r) {
              e = P(2304), t = P(2308), c = P(2312), h = P(2316), s = b[n | 0] << 16 | r << 8, d = s | b[n + (r >>> 1 | 0) | 0] << 24, r = b[(r + n | 0) - 1 | 0], n = d | r, e = a + (e ^ t) | 0, f[u + 64 >> 2] = D(n ^ e, e >>> 0 < a >>> 0 ? o + 1 | 0 : o), f[u + 68 >> 2] = k, e = c ^ h, r = r << 24 | (n & 65280) << 8 | (s >>> 8 & 65280 | d >>> 24), f[u + 72 >> 2] = D(e - a ^ ((r & 524287) << 13 | (r & -524288) >>> 19), 0 - ((e >>> 0 < a >>> 0) + o | 0) | 0), f[u + 76 >> 2] = k;
              break e;
            }
            e = v(2368), r = k, t = v(2376), n = k, c = v(2384), h = k, s = v(2392), d = k, f[u + 64 >> 2] = D(e ^ t ^ a, r ^ n ^ o), f[u + 68 >> 2] = k, f[u + 72 >> 2] = D(c ^ s ^ a, h ^ d ^ o), f[u + 76 >> 2] = k;
            break e;
          }
          if (r >>> 0 <= 128) {
            for (f[u + 104 >> 2] = 0, f[u + 108 >> 2] = 0, e = r, f[u + 96 >> 2] = _(e, 0, -2048144761, -1640531535), f[u + 100 >> 2] = k, c = e + n | 0, r = e - 1 >>> 5 | 0; t = f[u + 108 >> 2], f[u + 8 >> 2] = f[u + 104 >> 2], f[u + 12 >> 2] = t, t = f[u + 100 >> 2], f[u >> 2] = f[u + 96 >> 2], f[u + 4 >> 2] = t, t = r, r = r << 4, M(u + 80 | 0, u, r + n | 0, (c - r | 0) - 16 | 0, (t << 5) + 2304 | 0, a, o), r = f[u + 92 >> 2], f[u + 104 >> 2] = f[u + 88 >> 2], f[u + 108 >> 2] = r, r = f[u + 84 >> 2], f[u + 96 >> 2] = f[u + 80 >> 2], f[u + 100 >> 2] = r, r = t - 1 | 0, !!t; ) ;
            n = f[u + 104 >> 2], r = f[u + 96 >> 2], t = n + r | 0, c = f[u + 108 >> 2], h = f[u + 100 >> 2], s = c + h | 0, s = r >>> 0 > t >>> 0 ? s + 1 | 0 : s, t = _(t ^ s >>> 5, s, -1640531463, 374761361), s = k, f[u + 64 >> 2] = t ^ s, f[u + 68 >> 2] = s, r = _(r, h, -2048144761, -1640531535), t = k, a = _(e - a | 0, 0 - ((e >>> 0 < a >>> 0) + o | 0) | 0, 668265295, -1028477379), e = a + r | 0, r = t + k | 0, t = _(n, c, -1028477341, -2048144777), n = t + e | 0, e = k + (e >>> 0 < a >>> 0 ? r + 1 | 0 : r) | 0, e = t >>> 0 > n >>> 0 ? e + 1 | 0 : e, e = _(n ^ e >>> 5, e, -1640531463, 374761361), r = k, e = e ^ r, f[u + 72 >> 2] = 0 - e, f[u + 76 >> 2] = 0 - (((e | 0) != 0) + r | 0);
            break e;
          }
          if (r >>> 0 <= 240) {
            for (f[u + 104 >> 2] = 0, f[u + 108 >> 2] = 0, f[u + 96 >> 2] = _(r, 0, -2048144761, -1640531535), f[u + 100 >> 2] = k, e = 32; ; ) {
              if (e >>> 0 <= 159) {
                t = f[u + 108 >> 2], f[u + 24 >> 2] = f[u + 104 >> 2], f[u + 28 >> 2] = t, t = f[u + 100 >> 2], f[u + 16 >> 2] = f[u + 96 >> 2], f[u + 20 >> 2] = t, t = e + n | 0, M(u + 80 | 0, u + 16 | 0, t - 32 | 0, t - 16 | 0, e + 2272 | 0, a, o), t = f[u + 92 >> 2], f[u + 104 >> 2] = f[u + 88 >> 2], f[u + 108 >> 2] = t, t = f[u + 84 >> 2], f[u + 96 >> 2] = f[u + 80 >> 2], f[u + 100 >> 2] = t, e = e + 32 | 0;
                continue;
              }
              break;
            }
            for (e = f[u + 100 >> 2], e = _(f[u + 96 >> 2] ^ e >>> 5, e, -1640531463, 374761361), t = k, f[u + 96 >> 2] = e ^ t, f[u + 100 >> 2] = t, e = f[u + 108 >> 2], e = _(f[u + 104 >> 2] ^ e >>> 5, e, -1640531463, 374761361), t = k, f[u + 104 >> 2] = e ^ t, f[u + 108 >> 2] = t, e = 160; ; ) {
              if (e >>> 0 <= r >>> 0) {
                t = f[u + 108 >> 2], f[u + 56 >> 2] = f[u + 104 >> 2], f[u + 60 >> 2] = t, t = f[u + 100 >> 2], f[u + 48 >> 2] = f[u + 96 >> 2], f[u + 52 >> 2] = t, t = e + n | 0, M(u + 80 | 0, u + 48 | 0, t - 32 | 0, t - 16 | 0, e + 2147 | 0, a, o), t = f[u + 92 >> 2], f[u + 104 >> 2] = f[u + 88 >> 2], f[u + 108 >> 2] = t, t = f[u + 84 >> 2], f[u + 96 >> 2] = f[u + 80 >> 2], f[u + 100 >> 2] = t, e = e + 32 | 0;
                continue;
              }
              break;
            }
            e = f[u + 108 >> 2], f[u + 40 >> 2] = f[u + 104 >> 2], f[u + 44 >> 2] = e, e = f[u + 100 >> 2], f[u + 32 >> 2] = f[u + 96 >> 2], f[u + 36 >> 2] = e, e = r + n | 0, M(u + 80 | 0, u + 32 | 0, e - 16 | 0, e - 32 | 0, 2407, 0 - a | 0, 0 - (((a | 0) != 0) + o | 0) | 0), e = f[u + 84 >> 2], t = f[u + 80 >> 2], f[u + 96 >> 2] = t, f[u + 100 >> 2] = e, n = f[u + 88 >> 2], c = n + t | 0, h = f[u + 92 >> 2], s = h + e | 0, s = n >>> 0 > c >>> 0 ? s + 1 | 0 : s, c = _(c ^ s >>> 5, s, -1640531463, 374761361), s = k, f[u + 64 >> 2] = c ^ s, f[u + 68 >> 2] = s, e = _(t, e, -2048144761, -1640531535), t = k, a = _(r - a | 0, 0 - ((r >>> 0 < a >>> 0) + o | 0) | 0, 668265295, -1028477379), e = a + e | 0, r = t + k | 0, t = _(n, h, -1028477341, -2048144777), n = t + e | 0, e = k + (e >>> 0 < a >>> 0 ? r + 1 | 0 : r) | 0, e = t >>> 0 > n >>> 0 ? e + 1 | 0 : e, e = _(n ^ e >>> 5, e, -1640531463, 374761361), r = k, e = e ^ r, f[u + 72 >> 2] = 0 - e, f[u + 76 >> 2] = 0 - (((e | 0) != 0) + r | 0);
            break e;
          }
          if (!(a | o)) {
            t0(u - -64 | 0, n, r, 2304);
            break e;
          }
          for (; ; ) {
            if ((e | 0) != 12) {
              t = e << 4, c = v(t + 2304 | 0), s = k, h = v(t + 2312 | 0), t = (u + 96 | 0) + t | 0, d = a + c | 0, f[t >> 2] = d, s = o + s | 0, f[t + 4 >> 2] = c >>> 0 > d >>> 0 ? s + 1 | 0 : s, f[t + 8 >> 2] = h - a, f[t + 12 >> 2] = k - ((a >>> 0 > h >>> 0) + o | 0), e = e + 1 | 0;
              continue;
            }
            break;
          }
          t0(u - -64 | 0, n, r, u + 96 | 0);
        }
        e = f[u + 64 >> 2], r = f[u + 68 >> 2], t = f[u + 72 >> 2], a = f[u + 76 >> 2], f[l + 112 >> 2] = 0, f[l + 116 >> 2] = 0, f[l + 104 >> 2] = t, f[l + 108 >> 2] = a, f[l + 96 >> 2] = e, f[l + 100 >> 2] = r, f[l + 120 >> 2] = 0, f[l + 124 >> 2] = 0, w = u + 288 | 0, e = f[l + 124 >> 2], f[i + 24 >> 2] = f[l + 120 >> 2], f[i + 28 >> 2] = e, e = f[l + 116 >> 2], f[i + 16 >> 2] = f[l + 112 >> 2], f[i + 20 >> 2] = e, e = f[l + 108 >> 2], f[i + 8 >> 2] = f[l + 104 >> 2], f[i + 12 >> 2] = e, e = f[l + 100 >> 2], f[i >> 2] = f[l + 96 >> 2], f[i + 4 >> 2] = e, i = 0;
      }
      return w = l + 128 | 0, f[(i << 2) + 1024 >> 2];
    }
    function Z0(i, e, r) {
      i = i | 0, e = e | 0, r = r | 0;
      var u = 0, a = 0, t = 0, n = 0, o = 0, c = 0, s = 0, l = 0;
      u = w - 32 | 0, w = u, a = r, r = f[1024];
      u: {
        e: {
          if (a >>> 0 < r >>> 0) {
            r = 1268, t = 4, e = 1877;
            break e;
          }
          if (a = f[1022], n = f[1023], o = $(b[i + 8 | 0] | b[i + 9 | 0] << 8 | (b[i + 10 | 0] << 16 | b[i + 11 | 0] << 24), b[i + 12 | 0] | b[i + 13 | 0] << 8 | (b[i + 14 | 0] << 16 | b[i + 15 | 0] << 24)), c = k, s = v(e), l = k, f[1034] = o, f[1035] = c, f[1032] = a, f[1033] = n, G(4144, e + 8 | 0, r - 8 | 0), e = r + 8 | 0, f[1030] = e, (S(4128, e) | 0) == (s | 0) & (k | 0) == (l | 0)) break u;
          r = 1745, t = 5, e = 1887;
        }
        i = z(b[i + 8 | 0] | b[i + 9 | 0] << 8 | (b[i + 10 | 0] << 16 | b[i + 11 | 0] << 24), b[i + 12 | 0] | b[i + 13 | 0] << 8 | (b[i + 14 | 0] << 16 | b[i + 15 | 0] << 24)), f[u + 16 >> 2] = r, f[u + 8 >> 2] = i, f[u + 12 >> 2] = k, f[u >> 2] = e, A(1613, u);
      }
      return w = u + 32 | 0, f[(t << 2) + 1024 >> 2];
    }
    function P0(i, e, r, u) {
      return i = i | 0, e = e | 0, r = r | 0, u = u | 0, r = _(K(i, e, r, u), k, r, u), u = i - r | 0, k = e - (k + (i >>> 0 < r >>> 0) | 0) | 0, u | 0;
    }
    function _(i, e, r, u) {
      var a = 0, t = 0, n = 0, o = 0, c = 0, s = 0;
      return a = r & 65535, t = i & 65535, n = H(a, t), o = r >>> 16 | 0, s = H(t, o), c = i >>> 16 | 0, t = H(a, c) + (n >>> 16 | 0) | 0, a = s + (t & 65535) | 0, k = (H(e, r) + H(o, c) | 0) + H(i, u) + (t >>> 16) + (a >>> 16) | 0, n & 65535 | a << 16;
    }
    function k0(i, e) {
      for (var r = 0, u = 0, a = 0; ; ) {
        if (a = r, i | e) {
          r = i, i = r & r - 1, e = e & e - !r, r = a + 1 | 0, u = r ? u : u + 1 | 0;
          continue;
        }
        break;
      }
      return k = u, a;
    }
    return s0 = b, { lookup: X0, digest: T0, load: g0, has: E0, open: H0, shardBytes: A0, shardOffset: p0, checkShard: Z0, shardHas: x0 };
  }
  return d0(c0);
}
var HEAP = 65536, DATA_AT = 1024, DATA = `\0\0\0\0\xAD\0\0\xB7\0\0w\x07\0\0\x90\x07\0\0o\x07\0\0\x84\x07\0\0key type %s takes no bytes as a key\0key type %s takes no integer as a key\0key type int32 needs a key from -2^31 to 2^32-1, not %s%llu\0key type uuid needs 16 bytes, not %u\0text\0it looks like gzip: decompress it first\0is cut short\0it looks like HTML: check its address\0a key of hex digits in pairs\0the file is truncated: it has only %u bytes\0a key is at most 16 MiB, not %u bytes\0the key type is unknown, as the filter's file does not store it: load it with \`keyType\` text, integer, int32, uuid or bytes\x0032 hex digits, with or without the usual dashes and braces\0the file is %s, or was replaced after it was opened: its shard at byte %llu %s\0not a filter: %s\0TypeError\0RangeError\0integer\0header\0has the wrong checksum\0length\0the file is damaged: its %s is wrong\0last byte\0only a static filter can be opened: load a %s one\0uuid\0truncated\0damaged\0classic\0CORRUPT\0NOT_A_FILTER\0UNSUPPORTED\0TRUNCATED\0int32\0a decimal key from -2^63 to 2^64-1\0a decimal key from -2^31 to 2^32-1\0...\0-\0it has no signature (for another format, use Filter.load from "isobloom")\0key type %s needs %s, not "%s%.*s"\0isobloom/lite reads only a binary isobloom file, classic or static, with the default scheme: use Filter.load from "isobloom"\0\0\0\0\0\0\0\0\0\0\x008949\0MZBF\0libb\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\xB8\xFEl9#\xA4K\xBE|\x81,\xF7!\xAD\xDE\xD4m\xE9\x83\x90\x97\xDBr@\xA4\xA4\xB7\xB3g\xCBy\xE6N\xCC\xC0\xE5x\x82Z\xD0}\xCC\xFFr!\xB8\bFt\xF7C$\x8E\xE05\x90\xE6\x81:&L<(R\xBB\x91\xC3\0\xCB\x88\xD0e\x8B\x1BS.\xA3qdH\x97\xA2\r\xF9N8\xEFF\xA9\xDE\xAC\xD8\xA8\xFAv?\xE3\x9C4?\xF9\xDC\xBB\xC7\xC7\vO\x8AQ\xE0K\xCD\xB4Y1\xC8\x9F~\xC9\xD9xsd\xEA\xC5\xAC\x834\xD3\xEB\xC3\xC5\x81\xA0\xFF\xFAc\xEB\r\xDDQ\xB7\xF0\xDAI\xD3U&)\xD4h\x9E+\xBEX}G\xA1\xFC\x8F\xF8\xB8\xD1z\xD01\xCEE\xCB:\x8F\x95(\xAF\xD7\xFB\xCA\xBBK@~=\xAE\xB2\xC2\0\0\0\0\x87\xCA\xEB\x85\xB1y7\x9EO\xEB\xD4'=\xAE\xB2\xC2\xF9y7\x9E\xB1gVc\xAE\xB2\xC2w\xCA\xEB\x85w\xCA\xEB\x85\0\0\0\0\xC5gV/\xEB\xD4'\xB1y7\x9E\0\0\0\0\0\0\0\0\x80\0\0\0\0\b\0\0\0\0\0\0\0\0\0\xC7\0\0\xC2\0\0\f\0\0\x9A\x07\0\0P\x07\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\xA0\x07\0\0'\0\0\xC3\x07\0\0\0\0\0\0\0\0\0\0\0\0A\0 \0\0\xB5\0\x07\0\0\xC0\0 \0\0\xD8\0 \0\0\0\0.2\09\0J\0,x\x87\xFF\0\0y\0\x7F\xF4\xFE\0\0\x81\xD2\0\0\0\x82\0\x86\xCE\0\0\0\x87\0\0\0\x89\xCD\0\0\x8B\0\0\0\x8EO\0\0\0\x8F\xCA\0\0\0\x90\xCB\0\0\0\x91\0\0\0\x93\xCD\0\0\0\x94\xCF\0\0\0\x96\xD3\0\0\0\x97\xD1\0\0\0\x98\0\0\0\x9C\xD3\0\0\0\x9D\xD5\0\0\0\x9F\xD6\0\0\0\xA0\0\xA6\xDA\0\0\0\xA7\0\0\0\xA9\xDA\0\0\0\xAC\0\0\0\xAE\xDA\0\0\0\xAF\0\0\0\xB1\xD9\0\0\xB3\0\xB7\xDB\0\0\0\xB8\0\0\0\xBC\0\0\0\xC4\0\0\0\xC5\0\0\0\xC7\0\0\0\xC8\0\0\0\xCA\0\0\0\xCB\0\xDE\0\xF1\0\0\0\xF2\0\xF6\x9F\xFF\0\0\xF7\xC8\xFF\0\0\xF8\0& ~\xFF\0\0"\0:+*\0\0;\0\0\0=]\xFF\0\0>(*\0\0A\0\0\0C=\xFF\0\0DE\0\0\0EG\0\0\0F\0\bEt\0\0\0p\0v\0\0\0\x7Ft\0\0\0\x86&\0\0\0\x88%\0\0\x8C@\0\0\0\x8E?\0\0\x91 \0\0\xA3 \0\0\b\xC2\0\0\0\xCF\b\0\0\0\xD0\xE2\xFF\0\0\xD1\xE7\xFF\0\0\xD5\xF1\xFF\0\0\xD6\xEA\xFF\0\0\xD8\0\xF0\xCA\xFF\0\0\xF1\xD0\xFF\0\0\xF4\xC4\xFF\0\0\xF5\xC0\xFF\0\0\xF7\0\0\0\xF9\xF9\xFF\0\0\xFA\0\0\0\xFD~\xFF\0\0P\0\0 \0\0\`\0 \x8A\04\xC0\0\0\0\xC1\0\f\xD0\0^10\0\0%\xA0\`\0%\xC7\`\0\0\xCD\`\0\0\xF8\xF8\xFF\0\x80\xB2\xE7\0\0\x81\xB3\xE7\0\0\x82\xBC\xE7\0\0\x83\xBE\xE7\0\x85\xBD\xE7\0\0\x86\xC4\xE7\0\0\x87\xDC\xE7\0\0\x88\xC3\x89\0\0\x90@\xF4\0*\xBD@\xF4\0\0\0\x94\x9B\xC6\xFF\0\0\x9EA\xE2\0\0\xA0\0^\b\xF8\xFF\0\x07\xF8\xFF\0(\xF8\xFF\0\x078\xF8\xFF\0\x07H\xF8\xFF\0Y\xF8\xFFh\xF8\xFF\0\x07\x88\xF8\xFF\0\x07\x98\xF8\xFF\0\x07\xA8\xF8\xFF\0\x07\xB8\xF8\xFF\0\xBA\xB6\xFF\0\xBC\xF7\xFF\0\0\xBE\xFB\xE3\0\0\xC8\xAA\xFF\0\xCC\xF7\xFF\0\0\xD8\xF8\xFF\0\xDA\x9C\xFF\0\xE8\xF8\xFF\0\xEA\x90\xFF\0\xEC\xF9\xFF\0\0\xF8\x80\xFF\0\xFA\x82\xFF\0\xFC\xF7\xFF\0\0&!\xA3\xE2\0\0*!A\xDF\0\0+!\xBA\xDF\0\x002!\0\0\0\`!\0\0\x83!\0\0\0\xB6$\0\0\0,0\0\0/\`,\0\0\0b,	\xD6\0\0c,\xF1\0\0d,\xD6\0\0g,\0m,\xE4\xD5\0\0n,\xD6\0\0o,\xE1\xD5\0\0p,\xE2\xD5\0\0r,\0\0\0u,\0\0\0~,\xC1\xD5\0\x80,\0b\xEB,\0\xF2,\0\0\0@\xA6\0,\x80\xA6\0"\xA7\0\f2\xA7\0<y\xA7\0}\xA7\xFCu\0\0~\xA7\0\b\x8B\xA7\0\0\0\x8D\xA7\xD8Z\0\0\x90\xA7\0\x96\xA7\0\xAA\xA7\xBCZ\0\0\xAB\xA7\xB1Z\0\0\xAC\xA7\xB5Z\0\0\xAD\xA7\xBFZ\0\0\xAE\xA7\xBCZ\0\0\xB0\xA7\xEEZ\0\0\xB1\xA7\xD6Z\0\0\xB2\xA7\xEBZ\0\0\xB3\xA7\xA0\0\0\xB4\xA7\0\xC4\xA7\xD0\xFF\0\0\xC5\xA7\xBDZ\0\0\xC6\xA7\xC8u\0\0\xC7\xA7\0\xD0\xA7\0\0\0\xD6\xA7\0\xF5\xA7\0\0\0p\xAB0h\0O!\xFF \0\0\0(\0'\xB0(\0#p'\0
|'\0\x8C'\0\x94'\0\x80\f@\02\xA0 \0@n \0\0\xE9"\0!\0\0\0\0\0\0\0\0|\0\0\0\0\0\0\0\0\0\0,\0\0\x89IBF\r

\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0`;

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
export {
  load,
  open
};
