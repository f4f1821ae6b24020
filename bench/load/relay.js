// The least that a server can do: it passes each socket's messages to the other socket of its room.
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';

const sockets = new Map();
const http = createServer((_, response) => {
  const { user, system } = process.cpuUsage();
  response.end(
    `process_cpu_seconds_total ${(user + system) / 1e6}\nprocess_resident_memory_bytes ${process.memoryUsage.rss()}`,
  );
});
new WebSocketServer({ server: http }).on('connection', (socket, { url }) => {
  const seat = Number(url.slice(1));
  sockets.set(seat, socket);
  socket.on('message', (message) => sockets.get(seat ^ 1)?.send(message));
});
http.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${http.address().port}/`));
