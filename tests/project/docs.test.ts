import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const manual = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? join('docs', name) : []));

const proseOf = (page: string) => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');

/** The anchors that GitHub makes of a page's headings. */
function anchorsOf(page: string): string[] {
  return Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

function linksOf(page: string): { file: string; anchor?: string }[] {
  return Array.from(proseOf(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g), ([, path, anchor]) => ({
    file: path ? join(dirname(page), path) : page,
    anchor,
  }));
}

test.each(['README.md', ...manual])('every link of %s leads to a file and a heading that exist', (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('the README lists every page of the manual', () => {
  const listed = linksOf('README.md').map(({ file }) => file);
  expect(manual.filter((page) => !listed.includes(page))).toEqual([]);
});
