/** The tool behind compiler/gspc/check/fit.py. Its jobs are small, so that an edit spoils the answers of few. */

import { type BoardJob, cutText } from './fit-board';
import { type MomentJob, momentsOf } from './fit-moment';
import { type PageJob, surveyPage } from './fit-page';

export default function answer(job: MomentJob | PageJob | BoardJob): unknown {
  if (job.kind === 'moment') return momentsOf(job);
  return job.kind === 'page' ? surveyPage(job) : cutText(job);
}
