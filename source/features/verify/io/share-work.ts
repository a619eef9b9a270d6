import { BroadcastChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import type { Sharing } from '../model/predictions/predictions';

type Post = { readonly key: string; readonly value: unknown };

/**
 * Lets the threads on one channel use each other's results. None ever waits for another, so what
 * two need at the same moment is worked out twice.
 */
export function shareWork(name: string): { share: Sharing; close: () => void } {
  const channel = new BroadcastChannel(name);
  const known = new Map<string, unknown>();
  const learn = ({ key, value }: Post): void => void known.set(key, value);
  channel.onmessage = ({ data }) => learn(data as Post);

  function share<Value>(about: unknown, compute: () => Value): Value {
    // The work never yields to the event loop. Node takes a channel here, though its types do not.
    const port = channel as unknown as MessagePort;
    for (let post; (post = receiveMessageOnPort(port));) learn(post.message as Post);
    const key = JSON.stringify(about);
    if (known.has(key)) return known.get(key) as Value;
    const value = compute();
    channel.postMessage({ key, value });
    return value;
  }

  return { share, close: () => channel.close() };
}
