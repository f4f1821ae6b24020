import { type MessagePort, workerData } from 'node:worker_threads';
import { serveThinker } from '../bot/index.ts';

const port: MessagePort = workerData;
serveThinker(port);
