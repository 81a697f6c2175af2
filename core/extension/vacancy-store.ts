import { storage } from 'wxt/utils/storage';

/** Far more than any job description, and little enough for session storage. */
const LONGEST_VACANCY = 50_000;

/** The job description that resumes are matched with, until the browser closes. */
export const vacancy = storage.defineItem<string>('session:vacancy', { fallback: '' });

export const saveVacancy = (text: string): Promise<void> => vacancy.setValue(text.trim().slice(0, LONGEST_VACANCY));
