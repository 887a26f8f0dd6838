"""The lists of examples, lessons and languages, which the toolbar and the menu bar both offer."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QWidget

import resources
from gui import language
from gui.appearance import Appearance
from gui.opening import Opener
from gui.saving import Saver
from gui.widgets.menus import entry
from model.files import bundled
from model.lab.lab import Lab
from model.state import lessons
from model.state.arrival import Opened
from model.support.messages import Message


class Commands(QObject):
    def __init__(
        self, window: QWidget, lab: Lab, opener: Opener, saver: Saver, appearance: Appearance
    ) -> None:
        super().__init__(window)
        self._window, self._lab, self.opener, self.appearance = window, lab, opener, appearance
        self._saver = saver
        language.events.switched.connect(self._translate_lesson)

    def fill_examples(self, menu: QMenu) -> None:
        self._list_examples(menu, language.current)
        menu.addSeparator()
        for other in resources.languages():
            if other != language.current:
                self._list_examples(menu.addMenu(resources.content(other)["name"]), other)

    def _list_examples(self, menu: QMenu, tongue: str) -> None:
        for name, title in bundled.titles("examples", tongue).items():
            entry(menu, title, partial(self.show_example, name, tongue))

    def show_example(self, name: str, tongue: str) -> None:
        self._lab.present(bundled.example(name, tongue))

    def fill_lessons(self, menu: QMenu) -> None:
        for number, (name, title) in enumerate(bundled.titles("lessons", language.current).items(), 1):
            entry(menu, f"{number}. {title}", partial(self.start_lesson, name))
        menu.addSeparator()
        document = self._lab.document
        for lesson in filter(lessons.is_own, (document.lesson, *document.set_aside)):
            title = (
                lesson.title or " ".join(lesson.slides[0].text.split()) or lesson.slides[0].state.source.name
            )
            play = partial(self._lab.go, partial(lessons.started, lesson=lesson))
            entry(menu, Message("My lesson: {title}", title=title[:40]), play)
        menu.addSeparator()
        entry(menu, Message("Add this state as a slide"), self.add_slide)
        entry(menu, Message("Edit the lesson…"), self.edit_lesson)

    def start_lesson(self, name: str) -> None:
        self._lab.present(Opened(*bundled.lesson(name, language.current)))

    def add_slide(self) -> None:
        self._lab.change(lessons.with_new_slide)
        self.edit_lesson()

    def edit_lesson(self) -> None:
        from gui.dialogs.lesson_editor import LessonEditor

        editor = self._window.findChild(LessonEditor) or LessonEditor(
            self._window, self._lab, self._saver.save
        )
        editor.bring_up()

    def fill_languages(self, menu: QMenu) -> None:
        for name in resources.languages():
            choose = partial(self.appearance.set_language, name)
            entry(menu, resources.content(name)["name"], choose, name == language.current)

    def _translate_lesson(self) -> None:
        if (name := self._lab.document.lesson.bundled) in resources.lessons():
            lesson, corpora = bundled.lesson(name, language.current)
            self._lab.library.add(corpora)
            self._lab.change(partial(lessons.translated, lesson=lesson), None)
