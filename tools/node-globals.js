// The CommonJS bundle takes these from here, since Jest's jsdom environment hides Node's globals.
export { Blob } from "node:buffer";
export { ReadableStream } from "node:stream/web";
export { TextDecoder, TextEncoder } from "node:util";
