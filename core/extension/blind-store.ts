import { storage } from 'wxt/utils/storage';

/** Whether names and contact details are hidden. */
export const blindReview = storage.defineItem<boolean>('local:blindReview', { fallback: false });
