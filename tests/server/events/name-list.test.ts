import { expect, test } from 'vitest';
import { readNameList } from '../../../src/server/events/name-list.ts';

const NAMES = ['Ann Lee', 'Zoë', '小明'];

test.each([
  ['one on each line', 'Ann Lee\nZoë\n小明'],
  ['blank lines and stray spaces', '\uFEFF\r\n  Ann\u00a0Lee \r\n\r\nZoë\u200b\r小明\r\n'],
  ['one line', 'Ann Lee, Zoë, 小明'],
  ['one line with wide commas', 'Ann Lee，Zoë，小明'],
  ['a numbered list', '1. Ann Lee\n2. Zoë\n3) 小明'],
  ['bullets', '- Ann Lee\n- Zoë\n• 小明'],
  ['a code block of a chat', '```csv\r\nName\r\nAnn Lee\r\nZoë\r\n小明\r\n```\r\n'],
  ['a heading', 'Players\nAnn Lee\nZoë\n小明'],
  ['columns', 'No.,Name,Club\n1,Ann Lee,North\n2,Zoë,"South, East"\n3,小明,'],
  ['semicolons', 'sep=;\n"Name";"Fee"\n"Ann Lee";"2,50"\n"Zoë";"2,50"\n"小明";"0"\n;\n'],
  ['cells copied from a sheet', 'Ann Lee\tann@example.org\t1\nZoë\tz@example.org\t2\n小明\t\t3'],
  ['title rows', 'Spring Cup,,\nEntries as of May,,\n,,\nE-mail,Player name,Paid\n,Ann Lee,\n,Zoë,\n,小明,'],
  ['a tag beside the real name', 'Name,Gamer tag\nAnn,Ann Lee\nZoë Brown,Zoë\n王明,小明'],
  ['Chinese headings', '序号,姓名\n1,Ann Lee\n2,Zoë\n3,小明'],
  ['seeds', 'Name,Seed\n小明,\nZoë,10\nAnn Lee,2'],
  ['a note of two lines', 'Name,Note\nAnn Lee,"comes late,\nby train"\nZoë,\n小明,'],
  ['a row of totals', 'Name,Fee\nAnn Lee,5\nZoë,5\n小明,5\nTotal,15'],
])('names are read from %s', (_, text) => {
  expect(readNameList(text)).toEqual(NAMES);
});

test.each([
  ['Lee, Ann\nZoë\nBo', ['Lee, Ann', 'Zoë', 'Bo']],
  ['Name\nLee, Ann\nRoe, Bo', ['Lee, Ann', 'Roe, Bo']],
  ['"Lee, Ann"\n"Roe, Bo"', ['Lee, Ann', 'Roe, Bo']],
  ['"Ace" Jo\nBo\nD"Arcy', ['"Ace" Jo', 'Bo', 'D"Arcy']],
  ['007\n- dash -\n1337', ['007', '- dash -', '1337']],
  ['Ann\nPlayer\nBo\nName', ['Ann', 'Player', 'Bo', 'Name']],
  ["rank,name\n1,'＠小星", ['＠小星']],
  ['Team\tName\n\tAnn\nRed\tBo', ['Ann', 'Bo']],
  ["rank,name\n1,'=Ann\n2,'Bo", ['=Ann', "'Bo"]],
  ['First name,Last name\nAnn,Lee\nAnn,Roe', ['Ann Lee', 'Ann Roe']],
])('%j keeps its names as they are', (text, names) => {
  expect(readNameList(text)).toEqual(names);
});

test.each([
  ['Ann\nBo\n ann', 'Lines 1 and 3 both have the name "ann"'],
  [`Name\nAnn\n${'x'.repeat(25)}`, `Line 3: "${'x'.repeat(25)}" is longer than 24 characters`],
  ['Ann,North\nBo,South', 'Put the heading "Name" above the names'],
  ['Name,Club\nAnn,North\n,South', 'Line 3 has no name'],
  [Buffer.from('Zoë', 'latin1').toString(), 'Save it as "CSV UTF-8"'],
  [Buffer.from('Ann', 'utf16le').toString(), 'Save it as "CSV UTF-8"'],
  ['Name\n\n', 'The list has no names'],
  ['x\n'.repeat(1001), 'more than 1000 rows'],
  ['x'.repeat(256_001), 'may have 256 kB'],
])('list %# is refused with its cause', (text, cause) => {
  expect(() => readNameList(text)).toThrow(cause);
});
