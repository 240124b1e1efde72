// A thread that adds keys of its own, and the same common keys as the others. It reports which of those were new.
import { parentPort, workerData } from "node:worker_threads";
import { SharedFilter } from "isobloom/shared";

const { buffer, ready, threads, thread, count } = workerData;
const shared = SharedFilter.open(buffer);
Atomics.add(ready, 0, 1);
while (Atomics.load(ready, 0) < threads) Atomics.wait(ready, 0, Atomics.load(ready, 0), 1);

const wereNew = new Uint8Array(count);
for (let i = 0; i < count; i++) {
  shared.add(`${thread}-${i}`);
  wereNew[i] = shared.add(`common${i}`);
}
parentPort.postMessage(wereNew);
