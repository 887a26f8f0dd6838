@echo off
rem Makes .venv match requirements.txt.
setlocal
cd /d "%~dp0.."
fc /b requirements.txt .venv\requirements.txt >nul 2>&1 && exit /b 0
py -3 -m venv .venv || exit /b 1
.venv\Scripts\python -m pip install --quiet -r requirements.txt || exit /b 1
copy /y requirements.txt .venv\requirements.txt >nul
