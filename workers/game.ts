import { expose } from 'comlink';
import { GameService } from '../src/protocol/service.ts';

expose(new GameService());
