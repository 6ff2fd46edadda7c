// For whatever saves games, or lists the earlier ones.
import { storage, STORAGE } from '../../referee/index.ts';

STORAGE.give(storage);
