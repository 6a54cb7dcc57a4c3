/** The tool behind compiler/gspc/check/proofs.py and cases.py: reads the rules file, runs a case, or proves a level. */

import { tools } from 'gameplay/tools';
import type { Analysis, Fault, Json } from 'gspc';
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
const STATUSES = ['solved', 'unsolvable', 'undetermined'];

/** A cast gets anything past the type checker, and the compiler relies on these shapes. */
function demandShape(holds: boolean, member: string, type: string): void {
  const help = "return what the type {type} of 'gspc' describes";
  if (!holds) throw new Breach(member, '{member} returned a value of the wrong shape', help, { member, type });
}

function isMapping(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function faultsOf(member: string, faults: readonly Fault[] = []): readonly Fault[] {
  const isFault = (fault: Fault) =>
    Array.isArray(fault?.path) &&
    typeof fault.message === 'string' &&
    typeof fault.help === 'string' &&
    isMapping(fault.values ?? {});
  demandShape(Array.isArray(faults) && faults.every(isFault), member, 'Fault[]');
  return faults;
}

function checkAnalysis({ status, metrics, solution, band = 0, obstacle }: Analysis<Json>): void {
  demandShape(STATUSES.includes(status) && isMapping(metrics) && Array.isArray(solution), 'tools.analyze', 'Analysis');
  if (obstacle) faultsOf('tools.analyze', [obstacle]);
  if (BANDS.includes(band)) return;
  throw new Breach('tools.analyze', 'the band is {band}', 'return 0, 1, 2 or 3, or leave it out', { band });
}

function readRules(pgs: Json) {
  const faults = faultsOf('tools.checkRules', tools.checkRules?.(pgs));
  return faults.length > 0 ? { faults } : { faults, params: seal(tools.params(pgs), 'tools.params') };
}

function runCase(referee: Referee, testCase: TestCase, params: Json) {
  const { cases } = tools;
  const faults = faultsOf('tools.cases.check', cases.check?.(testCase, params));
  if (faults.length > 0) return { faults };
  const before = seal(cases.state(testCase.initialState, params), 'tools.cases.state');
  const action = seal(cases.action(testCase.action), 'tools.cases.action');
  const step = referee.step(before, action);
  const observed = seal(cases.observe(before, action, step), 'tools.cases.observe');
  demandShape(isMapping(observed), 'tools.cases.observe', 'Cases');
  const picture = (state: Json) => Array.from(cases.picture(state), String);
  return { faults, observed, before: picture(before), after: picture(step.state) };
}

function proveLevel(referee: Referee, level: Json, params: Json) {
  const faults = faultsOf('tools.checkLevel', tools.checkLevel?.(level, params));
  if (faults.length > 0) return { faults };
  // A search gets copies, which are not frozen: engines are slower on frozen arrays.
  const analysis = seal(tools.analyze(copy(level), copy(params)), 'tools.analyze');
  checkAnalysis(analysis);
  const packed = pack(level);
  if (analysis.status === 'solved') replay(referee, packed === undefined ? level : packed, params, analysis.solution);
  return { ...analysis, faults, band: analysis.band ?? 0, packed };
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
