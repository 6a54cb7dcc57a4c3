/** Cocos Creator compiles the runtime and its host too, so they avoid what a gameplay is refused. */

import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { Linter } from '../../templates/harness/node/lints';

it('the runtime and the Cocos host hold nothing that Babel in loose mode gets wrong', () => {
  const config = ts.getParsedCommandLineOfConfigFile(
    fileURLToPath(new URL('../../templates/hosts/cocos/tsconfig.json', import.meta.url)),
    {},
    { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} },
  ) as ts.ParsedCommandLine;
  const runtime = ts.sys.readDirectory(fileURLToPath(new URL('../../templates/runtime', import.meta.url)), ['.ts']);
  const program = ts.createProgram([...config.fileNames, ...runtime], config.options);
  const linter = new Linter(ts, program);
  const files = program.getSourceFiles().filter(({ fileName }) => !fileName.includes('/node_modules/'));
  const found = files.flatMap((file) =>
    linter
      .findings(file, false)
      .filter(({ lint }) => lint !== 'host' && lint !== 'ambient')
      .map(({ lint, start, end }) => `${file.fileName}: ${lint}: ${file.text.slice(start, end)}`),
  );
  expect(files.length).toBeGreaterThan(runtime.length);
  expect(found).toEqual([]);
});
