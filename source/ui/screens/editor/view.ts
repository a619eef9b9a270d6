import { editorGame } from '../../../host/games/editor';
import { viewOf } from '../../app/view';
import { EditorScreen } from './editor-screen';

export const view = viewOf(editorGame, { Screen: EditorScreen });
