// Chromium's sampling heap profiler, on a page that was built without minifying.

/** For each line of a bundle, the source file that it came from. */
async function sourcesOf(url) {
  let file = '';
  return (await (await fetch(url)).text()).split('\n').map((line) => {
    file = line.match(/^\/\/ (\S+\/\S+)$/)?.[1] ?? file;
    return file;
  });
}

/**
 * What `action` allocates in the page, garbage included: `{ bytes, stack, name, file }` for each call path.
 * A built-in counts in the file of its caller, and an inlined function as its caller.
 */
export async function allocations(page, action) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 256,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await action();
  const { profile } = await session.send('HeapProfiler.stopSampling');
  await session.detach();

  const bundles = {};
  const found = [];
  const visit = async ({ callFrame: { functionName: name, url, lineNumber }, selfSize, children }, caller) => {
    if (url.endsWith('.js')) bundles[url] ??= await sourcesOf(url);
    const file = bundles[url]?.[lineNumber] ?? caller.file;
    const path = { bytes: selfSize, stack: [...caller.stack, name], name, file };
    if (selfSize > 0) found.push(path);
    for (const child of children) await visit(child, path);
  };
  await visit(profile.head, { stack: [], file: '' });
  return found;
}
