// The entry point of a worker thread: it runs one task, posts the result and ends.
import { parentPort, workerData } from 'node:worker_threads';
import { features } from './features';

const { name, input } = workerData as { name: string; input: unknown };
const task = features.flatMap(({ tasks = [] }) => tasks).find((each) => each.name === name)!;
const result = await task.run(input, (progress) => parentPort?.postMessage({ progress }));
parentPort?.postMessage({ result });
