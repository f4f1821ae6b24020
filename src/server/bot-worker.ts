import { type MessagePort, workerData } from 'node:worker_threads';
import { servePlanner } from '../bot/index.ts';

const port: MessagePort = workerData;
servePlanner(port);
