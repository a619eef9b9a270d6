import { defineService } from '@/system/threads/service';
import type { FitAnswer, FitQuestion } from '../model/fit';

export const fitService = defineService<FitQuestion, FitAnswer>('island-fit', async () =>
  (await import('../model/fit')).createFitTester(),
);
