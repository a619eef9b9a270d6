// The entry point of a worker thread. It runs one task on each input that it is sent, in order.
import { on } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { features } from './features';

const task = features.flatMap(({ tasks = [] }) => tasks).find(({ name }) => name === workerData)!;
for await (const [input] of on(parentPort!, 'message')) {
  const result = await task.run(input, (progress) => parentPort!.postMessage({ progress }));
  parentPort!.postMessage({ result });
}
