import { expect, test } from 'vitest';
import { pageOfHost } from '../../src/net/index.ts';

test.each([
  ['192.168.1.20', 'http://192.168.1.20:45454/#/online'],
  [' laptop.local:8080 ', 'http://laptop.local:8080/#/online'],
  ['10.0.0.2:80', 'http://10.0.0.2/#/online'],
  ['１９２。１６８。１。２０：８０００', 'http://192.168.1.20:8000/#/online'],
  ['https://example.org/play/#/room/BCDFG', 'https://example.org/play/#/room/BCDFG'],
  ['', null],
  ['two words', null],
  ['javascript://x/%0aalert(1)', null],
])('the typed address %j opens %j', (typed, page) => {
  expect(pageOfHost(typed)).toBe(page);
});
