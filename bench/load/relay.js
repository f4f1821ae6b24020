// The least that a server can do: it passes each socket's messages to the other socket of its room.
// With the argument `gather` it holds them and sends each socket one frame every 100 ms, as a crowded server does.
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';

const TURNS = 10;
const gathers = process.argv[2] === 'gather';
const seats = [];

const http = createServer((_, response) => {
  const { user, system } = process.cpuUsage();
  response.end(
    `process_cpu_seconds_total ${(user + system) / 1e6}\nprocess_resident_memory_bytes ${process.memoryUsage.rss()}`,
  );
});

new WebSocketServer({ server: http }).on('connection', (socket, { url }) => {
  const seat = Number(url.slice(1));
  seats[seat] = { socket, waiting: [] };
  socket.on('message', (message) => {
    if (gathers) seats[seat ^ 1]?.waiting.push(message);
    else seats[seat ^ 1]?.socket.send(message);
  });
});

let turn = 0;
/** Rooms take turns. A gathered frame starts with the number of messages in it. */
function sendGathered() {
  for (let room = turn++ % TURNS; 2 * room < seats.length; room += TURNS) {
    for (const seat of [seats[2 * room], seats[2 * room + 1]]) {
      if (!seat?.waiting.length) continue;
      seat.socket.send(Buffer.concat([Uint8Array.of(seat.waiting.length), ...seat.waiting.splice(0)]));
    }
  }
}
if (gathers) setInterval(sendGathered, 100 / TURNS);

http.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${http.address().port}/`));
