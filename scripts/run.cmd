@echo off
call "%~dp0setup.cmd" --run || exit /b 1
"%~dp0..\.venv\Scripts\python" "%~dp0..\main.py" %*
