/** The tool behind compiler/gspc/check/proofs.py and cases.py: reads the rules file, runs a case, or proves a level. */

import { tools } from 'gameplay/tools';
import type { Json } from 'gspc';
import { answering, Breach, copy, type Declared, seal } from './breach';
import { Referee } from './referee';
import { pack, replay } from './replay';

type TestCase = { readonly initialState: Json; readonly action: Json };

type Job = { readonly declared: Declared } & (
  | { readonly kind: 'rules'; readonly pgs: Json }
  | { readonly kind: 'case'; readonly params: Json; readonly testCase: TestCase }
  | { readonly kind: 'level'; readonly params: Json; readonly level: Json }
);

const BANDS = [0, 1, 2, 3];

function readRules(pgs: Json) {
  const faults = tools.checkRules?.(pgs) ?? [];
  return faults.length > 0 ? { faults } : { faults, params: seal(tools.params(pgs), 'tools.params') };
}

function runCase(referee: Referee, testCase: TestCase, params: Json) {
  const { cases } = tools;
  const faults = cases.check?.(testCase, params) ?? [];
  if (faults.length > 0) return { faults };
  const before = seal(cases.state(testCase.initialState, params), 'tools.cases.state');
  const action = seal(cases.action(testCase.action), 'tools.cases.action');
  const step = referee.step(before, action);
  const observed = seal(cases.observe(before, action, step), 'tools.cases.observe');
  return { faults, observed, before: cases.picture(before), after: cases.picture(step.state) };
}

function proveLevel(referee: Referee, level: Json, params: Json) {
  const faults = tools.checkLevel?.(level, params) ?? [];
  if (faults.length > 0) return { faults };
  // A search gets copies, which are not frozen: engines are slower on frozen arrays.
  const analysis = seal(tools.analyze(copy(level), copy(params)), 'tools.analyze');
  const band = analysis.band ?? 0;
  if (!BANDS.includes(band)) {
    throw new Breach('tools.analyze', 'the band is {band}', 'return 0, 1, 2 or 3, or leave it out', { band });
  }
  const packed = pack(level);
  if (analysis.status === 'solved') replay(referee, packed === undefined ? level : packed, params, analysis.solution);
  return { ...analysis, faults, band, packed };
}

function refuseChance(): never {
  throw new Error("rules and tools may not use Math.random or the clock; use Random from 'gspc', with a seed");
}

Math.random = refuseChance;
Date.now = refuseChance;

export default answering((job: Job) => {
  seal(job, 'tools.params');
  const referee = new Referee(job.declared);
  if (job.kind === 'rules') return readRules(job.pgs);
  if (job.kind === 'case') return runCase(referee, job.testCase, job.params);
  return proveLevel(referee, job.level, job.params);
});
