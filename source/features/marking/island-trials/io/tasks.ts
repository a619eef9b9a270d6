import { defineTask } from '@/system/threads/tasks';
import type { FitQuestion } from '../model/fit';

export const fitTask = defineTask('island-fit', async (question: FitQuestion) =>
  (await import('../model/fit')).answerFit(question),
);
