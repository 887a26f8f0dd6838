"""Next Word Lab: reads the arguments, then opens the window or writes the export."""

import gc
import sys

from model.messages import FAILURES, cause


def main(argv: list[str] | None = None) -> int:
    gc.set_threshold(
        100_000
    )  # importing makes much that lasts, and collecting would add a tenth to the start
    from model import command

    language = None
    try:
        arguments = command.parse(argv)
        language = arguments.language
        command.check(arguments)
        if arguments.export and not command.wants_picture(arguments):
            return command.export_table(arguments)
        from gui import app

        return app.export_picture(arguments) if arguments.export else app.run(arguments)
    except FAILURES as error:
        message = cause(error)
        if language:
            from gui.language import translation

            return command.complain(message.render(translation(language)))
        return command.complain(str(message))


if __name__ == "__main__":
    sys.exit(main())
