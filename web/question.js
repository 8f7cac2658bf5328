// A dialog that asks for one of several answers.
import { byId, make, typed } from './dom.js';

/** @typedef {{text: string, says?: string | null, picture?: Node, choose: () => void}} Answer */

const dialog = typed('question', HTMLDialogElement);

/** @param {Answer} answer */
export function answerButton({ text, says, picture, choose }) {
  const button = make('button', { type: 'button', class: 'choice' }, picture ?? '', text);
  if (says) button.append(make('small', {}, says));
  button.addEventListener('click', () => {
    withdrawQuestion();
    choose();
  });
  return button;
}

/**
 * @param {{title: string, text?: string, answers: Answer[], cancel?: () => void}} question
 */
export function askQuestion({ title, text = '', answers, cancel = () => {} }) {
  dialog.close();
  byId('question-title').textContent = title;
  byId('question-text').textContent = text;
  byId('answers').replaceChildren(...answers.map(answerButton));
  dialog.oncancel = dialog.onsubmit = () => cancel();
  dialog.showModal();
}

export function withdrawQuestion() {
  dialog.close();
}
