@echo off
call "%~dp0setup.cmd" || exit /b 1
cd /d "%~dp0.."
.venv\Scripts\python -m scripts.bundle %*
