import { useLayoutEffect, useState } from 'preact/hooks';
import { storage, type StorageItemKey } from 'wxt/utils/storage';

/** A stored value, kept up to date. It is `undefined` until it has been read, and `null` if there is none. */
export function useStored<T>(key?: StorageItemKey): T | null | undefined {
  const [read, setRead] = useState<{ key: StorageItemKey; value: T | null }>();
  // An ordinary effect would wait for a frame to be painted.
  useLayoutEffect(() => {
    if (!key) return undefined;
    let isOutdated = false;
    const unwatch = storage.watch<T>(key, (value) => {
      isOutdated = true;
      setRead({ key, value });
    });
    void storage.getItem<T>(key).then((value) => isOutdated || setRead({ key, value }));
    return () => {
      isOutdated = true;
      unwatch();
    };
  }, [key]);
  return read && read.key === key ? read.value : undefined;
}
