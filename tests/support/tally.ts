/** Ends a run with the names of skipped tests and one line of totals. In CI a skip is a failure. */
export default class Tally {
  onTestRunEnd(modules, errors) {
    const tests = modules.flatMap((module) => [...module.children.allTests()]);
    const withState = (state) => tests.filter((test) => test.result().state === state);
    const skipped = withState('skipped');
    const brokenFiles = modules.filter((module) => module.errors().length > 0);
    let failed = withState('failed').length + brokenFiles.length + errors.length;
    for (const test of skipped) {
      const { note } = test.result();
      if (note || process.env.CI) console.log(`Skipped: ${test.fullName} (${note ?? 'it did not run'})`);
    }
    if (process.env.CI) failed += skipped.length;
    if (failed > 0) process.exitCode = 1;
    const skips = skipped.length > 0 && !process.env.CI ? `, ${skipped.length} skipped` : '';
    console.log(`${withState('passed').length} passed, ${failed} failed${skips}`);
  }
}
