import { editorGame } from '../../io/open-editor';
import { viewOf } from '@/ui/navigation/view';
import { EditorScreen } from './editor-screen';

export const view = viewOf(editorGame, { Screen: EditorScreen });
