"""Next Word Lab: reads the arguments, then opens the window or writes the export."""

import gc
import sys

from model.support.messages import FAILURES, Message, cause


def main(argv: list[str] | None = None) -> int:
    # Importing makes much that lasts, and collecting would add a tenth to the start.
    gc.set_threshold(100_000)
    from model import cli

    language, exporting = None, "--export" in " ".join(sys.argv if argv is None else argv)
    try:
        arguments = cli.parse(argv)
        language = arguments.language
        cli.check(arguments)
        if arguments.export and not cli.wants_picture(arguments):
            return cli.export_table(arguments)
        from gui import app

        return app.export_picture(arguments) if arguments.export else app.run(arguments)
    except FAILURES as error:
        return _complain(cause(error), language, exporting)


def _complain(message: Message, language: str | None, exporting: bool) -> int:
    from model import cli

    text = str(message)
    if language:
        from gui.language import translation

        text = message.render(translation(language))
    if sys.stderr is None and not exporting:
        from gui import app

        app.complain(text)
    return cli.complain(text)


if __name__ == "__main__":
    sys.exit(main())
